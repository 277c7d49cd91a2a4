import { beforeAll, expect, inject, test } from "vitest";
import { newGame, ok, sendTurn } from "../kit/api";
import { signedIn } from "../kit/cookie-client";
import {
  challenge,
  CHANCE,
  fetchGame,
  LONG_GAME,
  negotiate,
  newPlayers,
  passTurns,
  REFUSED,
  resign,
} from "../kit/games";
import { END_TURN } from "../kit/play/boards";
import { chooseAction } from "../kit/play/generators";
import { replay, sha256OfSeed } from "../kit/play/replay";

const url = inject("siteUrl");
let one, two;

beforeAll(async () => {
  [one, two] = await newPlayers(url, 2);
});

test("the seed leaves through no outlet while the game runs, and then matches its commitment", async () => {
  const said = [];
  async function heard(pending) {
    const answer = await pending;
    said.push(answer.text, JSON.stringify([...answer.headers]));
    return answer.body;
  }
  const offer = await heard(challenge(one, { settings: { ...LONG_GAME, first: 0 } }));
  const browser = await signedIn(url, one.username);
  const invitation = [`challenges/${offer.id}`, new URL(offer.url).pathname, "challenges"];
  for (const path of invitation) await heard(browser.get(path));
  const { gameId } = await heard(two.post(`challenges/${offer.id}/accept`));
  const game = await fetchGame(one, { id: gameId });
  for (const actions of [[REFUSED], [CHANCE, REFUSED], [CHANCE, REFUSED]]) {
    await heard(sendTurn(one, game, actions, "request-1"));
  }
  await heard(sendTurn(one, game, [END_TURN]));
  await heard(negotiate(two, game, "offer"));
  await heard(two.post(`games/${gameId}/rematch`));
  const ofGame = ["", "?since=0", "/record"].map((ending) => `games/${gameId}${ending}`);
  const pages = ["/", "/history", `/games/${gameId}`, `/games/${gameId}/replay`];
  for (const path of [...invitation, ...ofGame, ...pages, "games", "me/activity"])
    await heard(browser.get(path));

  const { seed, commitment } = (await resign(one, game)).fairness;
  expect(seed).toMatch(/^[0-9a-f]{64}$/);
  expect([commitment, offer.commitment]).toEqual([sha256OfSeed(seed), sha256OfSeed(seed)]);
  expect(said.join()).toContain(commitment);
  expect(said.join()).not.toContain(seed);
});

test("a running game's record is the caller's view so far", async () => {
  const game = await passTurns([one, two], await newGame(one, two, LONG_GAME), 2);
  const record = await ok(two.get(`games/${game.id}/record`));
  expect(record).toMatchObject({
    format: "force-up-record",
    formatVersion: 1,
    you: 1,
    fairness: { seed: null },
    state: game.state,
  });
  expect(record.events.at(-1).version).toBe(game.version);
});

test("a finished game's record replays from its seed and nonce to the stored state", async () => {
  const offer = await ok(challenge(one, { settings: { preset: "epic" } }));
  const { gameId } = await ok(two.post(`challenges/${offer.id}/accept`, { nonce: 'ü "🎲"' }));
  let game = await fetchGame(one, { id: gameId });
  for (let step = 1; step <= 60 && game.status === "active"; step++) {
    const action = chooseAction(game.state, (step * 2654435761) % 2 ** 31);
    ({ game } = await ok(sendTurn([one, two][game.toMove[0]], game, [action])));
  }
  if (game.status === "active") game = await resign(one, game);

  const record = await ok(two.get(`games/${gameId}/record`));
  expect(record.state).toEqual(game.state);
  expect(replay(record)).toEqual({ state: game.state, outcome: game.outcome });
});
