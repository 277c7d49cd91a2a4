import { afterAll, beforeAll, expect, test } from "vitest";
import { client, freshName, newGame, ok, PASSWORD, sendTurn } from "../kit/api";
import { query } from "../kit/database";
import {
  challenge,
  CHANCE,
  fetchGame,
  LONG_GAME,
  negotiate,
  newPlayers,
  resign,
} from "../kit/games";
import { END_TURN } from "../kit/play/boards";
import { replay } from "../kit/play/replay";
import { race, verdicts } from "../kit/races";
import { startSite } from "../kit/site";

let site, one, two, three;

beforeAll(async () => {
  // The limits take locks of their own, so races are run with them, as they are in production.
  site = await startSite({ env: { RATE_LIMITS: "on" } });
  [one, two, three] = await newPlayers(site.url, 3);
});
afterAll(() => site.remove());

const raceOn = (table, ...requests) => race(site.databaseUrl, table, requests);
const accept =
  (player, { id }) =>
  () =>
    player.post(`challenges/${id}/accept`);
const gamesFrom = ({ id }) =>
  query(site.databaseUrl, 'SELECT id FROM "Game" WHERE "challengeId" = $1', [id]);
const recordOf = ({ id }) => ok(one.get(`games/${id}/record`));
const loggedActions = async (game) =>
  (await recordOf(game)).events.slice(1).map(({ action }) => action);
const BOTH_ORDERS = [
  ["first", (requests) => requests],
  ["last", (requests) => requests.toReversed()],
];

test("of several turns for one version exactly one is played, and the rest get 409", async () => {
  const game = await newGame(one, two, LONG_GAME);
  const turns = [0, 1, 2, 3].map((col) => [{ type: "control-own", col }, END_TURN]);
  const answers = await raceOn(
    "Game",
    ...turns.map((actions) => () => sendTurn(one, game, actions)),
  );

  expect(verdicts(answers)).toEqual([200, ...Array(3).fill("stale-version")]);
  const winner = answers.findIndex(({ status }) => status === 200);
  expect(await fetchGame(one, game)).toEqual(answers[winner].body.game);
  expect(await loggedActions(game)).toEqual(turns[winner]);
});

test("one request sent several times at once is played once, and all get its answer", async () => {
  const game = await newGame(one, two, LONG_GAME);
  const send = () => sendTurn(one, game, [CHANCE, END_TURN], "request-1");
  const answers = await raceOn("Game", send, send, send);

  expect(verdicts(answers)).toEqual([200, 200, 200]);
  for (const { body } of answers) expect(body).toEqual(answers[0].body);
  expect(await loggedActions(game)).toEqual([CHANCE, END_TURN]);
});

test.each(BOTH_ORDERS)(
  "a resignation that meets a turn, and came %s, ends a whole game",
  async (_, order) => {
    const game = await newGame(one, two, LONG_GAME);
    const requests = [
      () => two.post(`games/${game.id}/resign`),
      () => sendTurn(one, game, [END_TURN]),
    ];
    const [resigned, turn] = order(await raceOn("Game", ...order(requests)));

    expect(resigned.status).toBe(200);
    const record = await recordOf(game);
    expect(turn.body.code ?? turn.status).toBe(record.state.turn === 2 ? 200 : "game-over");
    expect(replay(record)).toEqual({
      state: record.state,
      outcome: { winners: [0], reason: "resignation" },
    });
  },
);

test("when both resign at once, one loses, and the lists agree", async () => {
  const game = await newGame(one, two, LONG_GAME);
  const players = [one, two];
  const answers = await raceOn(
    "Game",
    ...players.map((player) => () => player.post(`games/${game.id}/resign`)),
  );

  expect(verdicts(answers)).toEqual([200, "game-over"]);
  const [winner] = (await fetchGame(one, game)).outcome.winners;
  expect(answers[winner].status).toBe(409);
  expect((await ok(players[winner].get("games?result=won"))).games[0].id).toBe(game.id);
});

test("two offers of a draw at once agree one", async () => {
  const game = await newGame(one, two, LONG_GAME);
  await raceOn(
    "Game",
    () => negotiate(one, game, "offer"),
    () => negotiate(two, game, "offer"),
  );
  expect(await loggedActions(game)).toEqual([{ type: "agree-draw" }]);
});

test.each(BOTH_ORDERS)(
  "an offer is withdrawn or accepted, not both, with the withdrawal %s",
  async (_, order) => {
    const game = await newGame(one, two, LONG_GAME);
    await ok(negotiate(one, game, "offer"));
    const requests = [() => negotiate(one, game, "withdraw"), () => negotiate(two, game, "accept")];
    const answers = await raceOn("Game", ...order(requests));
    const { outcome } = await fetchGame(one, game);
    expect(verdicts(answers)).toEqual([200, outcome ? "game-over" : "no-draw-offer"]);
  },
);

test("of two people who accept one link, one is seated and the other is told it is taken", async () => {
  const offer = await ok(challenge(one));
  const answers = await raceOn("Challenge", accept(two, offer), accept(three, offer));

  expect(verdicts(answers)).toEqual([200, "challenge-taken"]);
  const [game, ...more] = await gamesFrom(offer);
  expect(more).toEqual([]);
  const seated = answers[0].status === 200 ? two : three;
  expect((await fetchGame(one, game)).players[1].username).toBe(seated.username);
});

test("a double click on Accept seats the player once", async () => {
  const offer = await ok(challenge(one));
  const answers = await raceOn("Challenge", accept(two, offer), accept(two, offer));
  const [{ id: gameId }] = await gamesFrom(offer);
  expect(answers.map(({ body }) => body)).toEqual([{ gameId }, { gameId }]);
});

test.each(BOTH_ORDERS)(
  "a challenge is cancelled or accepted, not both, with the cancel %s",
  async (_, order) => {
    const offer = await ok(challenge(one));
    const requests = [() => one.post(`challenges/${offer.id}/cancel`), accept(two, offer)];
    const answers = await raceOn("Challenge", ...order(requests));

    const accepted = (await ok(one.get(`challenges/${offer.id}`))).status === "accepted";
    expect(verdicts(answers)).toEqual([200, accepted ? "challenge-taken" : "challenge-closed"]);
    expect(await gamesFrom(offer)).toHaveLength(accepted ? 1 : 0);
  },
);

test("two players who accept each other's challenges at once get both games", async () => {
  const [mine, theirs] = [await ok(challenge(one)), await ok(challenge(two))];
  expect(verdicts(await raceOn("User", accept(two, mine), accept(one, theirs)))).toEqual([
    200, 200,
  ]);
});

test("two players who ask for a rematch at once get one game", async () => {
  const game = await resign(one, await newGame(one, two));
  const answers = await raceOn(
    "Challenge",
    ...[one, two].map((player) => () => player.post(`games/${game.id}/rematch`)),
  );

  expect(verdicts(answers)).toEqual([200, 200]);
  expect(answers[0].body.id).toBe(answers[1].body.id);
  expect(await gamesFrom(answers[0].body)).toEqual([
    { id: (await fetchGame(one, game)).rematch.gameId },
  ]);
});

test("of two sign-ups for one name in different case, one gets it", async () => {
  const name = freshName();
  const signUp = (username) => () =>
    client(site.url).post("users", { username, password: PASSWORD });
  const answers = await raceOn("User", signUp(name), signUp(name.toUpperCase()));
  expect(verdicts(answers)).toEqual([201, "username-taken"]);
});
