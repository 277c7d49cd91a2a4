import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { client, newGame, ok } from "../kit/api";
import { challenge, fetchGame, LONG_GAME, newPlayers, ratedGame, resign } from "../kit/games";
import { expectProblem } from "../kit/problems";
import { startSite } from "../kit/site";

const url = inject("siteUrl");
const DAY_MS = 86_400_000;
const FRIENDLY = { turnSeconds: 259_200, strict: false };
const STRICT = { turnSeconds: 86_400, strict: true };
let one, two;

beforeAll(async () => {
  [one, two] = await newPlayers(url, 2);
});

test("a turn may take from 30 seconds to 14 days, and a clock is friendly unless it says so", async () => {
  const ask = (turnSeconds) => challenge(one, { clock: { turnSeconds } });
  for (const turnSeconds of [30, 1_209_600]) {
    expect((await ok(ask(turnSeconds))).clock).toEqual({ turnSeconds, strict: false });
  }
  for (const turnSeconds of [29, 1_209_601, 60.5, undefined]) {
    expectProblem(await ask(turnSeconds), 400, "invalid-request", "clock.turnSeconds");
  }
});

test("a rated game needs a strict clock, and the opponent sees the terms before agreeing", async () => {
  for (const clock of [undefined, null, FRIENDLY]) {
    expectProblem(await challenge(one, { clock, rated: true }), 400, "invalid-request", "rated");
  }
  const { id } = await ok(challenge(one, { clock: STRICT, rated: true }));
  expect(await ok(two.get(`challenges/${id}`))).toMatchObject({ clock: STRICT, rated: true });
});

test.each([
  ["friendly", { clock: FRIENDLY, rated: false }],
  ["rated", { clock: STRICT, rated: true }],
  ["untimed", { clock: null, rated: false }],
])("the rematch of a %s game copies its terms", async (_, terms) => {
  const { id } = await resign(one, await newGame(one, two, LONG_GAME, terms));
  await ok(two.post(`games/${id}/rematch`));
  const { gameId } = await ok(one.post(`games/${id}/rematch`));
  expect(await fetchGame(one, { id: gameId })).toMatchObject(terms);
});

test("the leaderboard is open to all, and ranks a winner above the loser", async () => {
  const [winner, loser] = await newPlayers(url, 2);
  await resign(loser, await ratedGame(winner, loser));
  const names = [winner.username, loser.username];
  const { leaders } = await ok(client(url).get("leaderboard?kind=force-up"));
  expect(leaders.map(({ username }) => username).filter((name) => names.includes(name))).toEqual(
    names,
  );
});

test("a claim and more time explain why they are refused", async () => {
  const { id } = await newGame(one, two, LONG_GAME, { clock: FRIENDLY });
  expectProblem(await two.post(`games/${id}/claim`), 409, "not-late");
  expectProblem(await one.post(`games/${id}/extend`), 409, "not-waiting");
  expect((await ok(two.post(`games/${id}/extend`))).game.version).toBe(1);
  const untimed = await newGame(one, two, LONG_GAME);
  expectProblem(await two.post(`games/${untimed.id}/claim`), 409, "no-friendly-clock");
});

test("a vacation moves the deadline, which the opponent's poll notices", async () => {
  const [leaver] = await newPlayers(url, 1);
  const game = await newGame(leaver, two, LONG_GAME, { clock: FRIENDLY });
  expect(Date.parse(game.clock.deadline) - Date.parse(game.startedAt)).toBe(3 * DAY_MS);
  const known = { "If-None-Match": (await two.get(`games/${game.id}`)).headers.get("etag") };

  const { until } = await ok(leaver.post("me/vacation", { days: 20 }));
  const { status, body } = await two.get(`games/${game.id}`, known);
  expect([status, body.version, body.clock.pausedUntil]).toEqual([200, game.version, until]);
  expect(Date.parse(body.clock.deadline) - Date.parse(game.clock.deadline)).toBe(20 * DAY_MS);

  expectProblem(await leaver.post("me/vacation", { days: 1 }), 409, "on-vacation");
  expect((await ok(leaver.delete("me/vacation"))).until).toBe(null);
  for (const days of [0, 31]) {
    expectProblem(await leaver.post("me/vacation", { days }), 400, "invalid-request", "days");
  }
});

describe("the sweep's route", () => {
  const CRON_SECRET = "the-secret-of-the-cron";
  let site;
  beforeAll(async () => {
    site = await startSite({ env: { CRON_SECRET } });
  });
  afterAll(() => site.remove());

  test("answers to the cron's secret as a bearer token, and to nothing else", async () => {
    const [player] = await newPlayers(site.url, 1);
    const call = (Authorization) => client(site.url, { Authorization }).get("sweep");
    for (const wrong of ["", "Bearer", CRON_SECRET, `Bearer ${CRON_SECRET}x`]) {
      expectProblem(await call(wrong), 401, "wrong-cron-secret");
    }
    expectProblem(await player.get("sweep"), 401, "wrong-cron-secret");
    const report = await ok(call(`Bearer ${CRON_SECRET}`));
    expect(report).toEqual({ forfeited: 0, reminded: 0, resumed: 0, sent: 0, failed: 0 });
  });

  test("stays shut when the operator has set no secret", async () => {
    for (const Authorization of ["Bearer", "Bearer null", "Bearer undefined"]) {
      expectProblem(await client(url, { Authorization }).get("sweep"), 401, "wrong-cron-secret");
    }
  });
});
