import { beforeAll, describe, expect, inject, test } from "vitest";
import { client, newPlayer, ok, PASSWORD, sendTurn } from "../kit/api";
import { afterComputer, challenge, fetchGame, LONG_GAME } from "../kit/games";
import { negotiate, newComputerGame, resign } from "../kit/games";
import { END_TURN } from "../kit/play/boards";
import { replay } from "../kit/play/replay";
import { expectProblem } from "../kit/problems";
import { forceUp } from "@/lib/games/force-up";

const url = inject("siteUrl");
const SMALL = { board: { rows: 4, cols: 4 }, win: { rows: 2, cols: 2 } };
let me;

beforeAll(async () => {
  me = await newPlayer(url);
});

describe("a challenge to the computer", () => {
  test("starts the game at once, with the computer in a colour of its own", async () => {
    const terms = { opponents: [{ computer: 3 }], settings: { first: 0 } };
    const answer = await challenge(me, { ...terms, seat: { color: "sky" } });
    expect(answer.status).toBe(201);
    const computer = { username: "Computer, level 3", computer: 3 };
    expect(answer.body).toMatchObject({ status: "accepted", seats: [{}, computer] });
    const { players, toMove } = await fetchGame(me, { id: answer.body.gameId });
    expect(toMove).toEqual([0]);
    expect(players).toMatchObject([{ username: me.username, seat: { color: "sky" } }, computer]);
    expect(players[0]).not.toHaveProperty("computer");
    expect(players[1].seat.color).not.toBe("sky");
    expect((await ok(me.get("challenges"))).challenges).toEqual([]);
  });

  test("leaves no seat for anyone else", async () => {
    const { id } = await ok(challenge(me, { opponents: [{ computer: 1 }] }));
    const other = await newPlayer(url);
    expectProblem(await other.post(`challenges/${id}/accept`), 409, "challenge-taken");
  });

  test.each([0, 5, 1.5, "2", null, undefined, [1]])("is refused at level %j", async (computer) => {
    const answer = await challenge(me, { opponents: [{ computer }] });
    expectProblem(answer, 400, "invalid-request", "opponents.0");
    expect(answer.body.errors[0].code).toBe("opponent-invalid");
  });

  test.each([
    ["rated-needs-people", { rated: true, clock: { turnSeconds: 60, strict: true } }],
    ["listed-needs-link", { listed: true }],
    ["opponent-count", { opponents: [{ computer: 1 }, { computer: 2 }] }],
    ["no-such-player", { opponents: ["Computer, level 1"] }],
  ])("is refused as %s", async (code, terms) => {
    const answer = await challenge(me, { opponents: [{ computer: 1 }], ...terms });
    expectProblem(answer, 400, "invalid-request");
    expect(answer.body.errors).toMatchObject([{ code, detail: expect.stringMatching(/\w \w/) }]);
  });
});

test.each([
  [1, { ...SMALL, draft: 3, first: 0 }],
  [2, { preset: "standard", first: 1 }],
  [3, { preset: "standard", first: 0 }],
  [4, { ...SMALL, draft: 3, first: 1 }],
])("level %i plays a whole game, whose record replays", async (level, settings) => {
  let game = await afterComputer(me, await newComputerGame(me, level, { settings }));
  while (!game.outcome) {
    await ok(sendTurn(me, game, forceUp.legalActions(game.state, 0).slice(-1)));
    game = await afterComputer(me, game);
  }
  const record = await ok(me.get(`games/${game.id}/record`));
  expect(record.players[1].computer).toBe(level);
  expect(record.events.some(({ seat }) => seat === 1)).toBe(true);
  expect(replay(record)).toEqual({ state: record.state, outcome: game.outcome });
});

test("the computer moves after the answer, without the game being read", async () => {
  const player = await newPlayer(url);
  const waiting = async () => (await ok(player.get("me/activity"))).yourTurn;
  const terms = { opponents: [{ computer: 2 }], settings: { ...LONG_GAME, first: 1 } };
  const { gameId: id } = await ok(challenge(player, terms));
  await expect.poll(waiting, { timeout: 30_000 }).toBe(1);

  const { game } = await ok(sendTurn(player, await fetchGame(player, { id }), [END_TURN]));
  expect(game.toMove).toEqual([1]);
  await expect.poll(waiting, { timeout: 30_000 }).toBe(1);
});

test("the computer agrees to no draw", async () => {
  const game = await newComputerGame(me);
  expectProblem(await negotiate(me, game, "offer"), 409, "computer-plays-on");
  expect(await fetchGame(me, game)).toEqual(game);
});

test("a rematch starts at once and only once, at the same level, with the computer first", async () => {
  const game = await resign(me, await newComputerGame(me, 2));
  expect(game.outcome).toEqual({ winners: [1], reason: "resignation" });
  const ask = () => ok(me.post(`games/${game.id}/rematch`));
  const [{ gameId }, again] = await Promise.all([ask(), ask()]);
  expect(again.gameId).toBe(gameId);
  expect((await fetchGame(me, game)).rematch.gameId).toBe(gameId);
  const next = await afterComputer(me, { id: gameId });
  expect(next).toMatchObject({ players: game.players, turn: 2, state: { first: 1 } });
});

test("a strict clock is kept, and a friendly one, which nobody would claim, is dropped", async () => {
  const clockOf = async (strict) =>
    (await newComputerGame(me, 1, { clock: { turnSeconds: 3600, strict } })).clock;
  expect(await clockOf(true)).toMatchObject({ turnSeconds: 3600, deadline: expect.any(String) });
  expect(await clockOf(false)).toBeNull();
});

test("the computer is no person: it has no profile, and nobody can take its name", async () => {
  const { username } = (await newComputerGame(me)).players[1];
  expectProblem(await me.get(`users/${encodeURIComponent(username)}`), 404, "not-found");
  const signUp = await client(url).post("users", { username, password: PASSWORD });
  expectProblem(signUp, 400, "invalid-request", "username");
  expect((await ok(me.get("me/people"))).recent).toEqual([]);
});

test("games against the computer are found by its name, exported, and resigned with an account", async () => {
  const player = await newPlayer(url);
  const [game] = [await newComputerGame(player, 2), await newComputerGame(player, 3)];
  const { games } = await ok(player.get("games?opponent=computer, level 2"));
  expect(games.map(({ id }) => id)).toEqual([game.id]);
  const exported = (await ok(player.get("me/export"))).games;
  expect(exported.map(({ players }) => players[1].computer).sort()).toEqual([2, 3]);

  await ok(player.post(`games/${game.id}/watchable`, { watchable: true }));
  await ok(player.post("me/delete", { username: player.username, currentPassword: PASSWORD }));
  expect(await fetchGame(client(url), game)).toMatchObject({
    you: null,
    outcome: { winners: [1], reason: "resignation" },
  });
});
