import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { decode } from "next-auth/jwt";
import { newGame, newPlayer, ok, PASSWORD, sendTurn, signUp } from "../kit/api";
import { SESSION_COOKIE, signedIn } from "../kit/cookie-client";
import { createDatabase, dumpTables, query } from "../kit/database";
import { challenge, fetchGame, LONG_GAME, passTurns, resign } from "../kit/games";
import { END_TURN } from "../kit/play/boards";
import { expectProblem } from "../kit/problems";
import { race, verdicts } from "../kit/races";
import { SECRET, startSite } from "../kit/site";

let database, site, one, two;
const sql = (text, ...values) => query(database.url, text, values);

beforeAll(async () => {
  database = await createDatabase();
  await sql(
    `ALTER DATABASE ${new URL(database.url).pathname.slice(1)} SET timezone = 'Asia/Kathmandu'`,
  );
  site = await startSite({
    env: { DATABASE_URL: database.url, RATE_LIMITS: "on", TZ: "America/St_Johns" },
  });
  [one, two] = await Promise.all([signUp(site.url), signUp(site.url)]);
});
afterAll(async () => {
  await site.remove();
  await database.drop();
});

test("passwords, tokens and sessions are stored only hashed, and passwords salted", async () => {
  const cookie = (await signedIn(site.url, one.username)).cookies.get(SESSION_COOKIE);
  const { session } = await decode({ token: cookie, secret: SECRET });
  const dump = (await dumpTables(sql)).join();
  expect(dump).toContain(one.username);
  for (const secret of [PASSWORD, one.token, cookie, session])
    expect(dump + site.output()).not.toContain(secret);

  const [first, second] = await sql('SELECT "passwordHash" FROM "User"');
  expect(first.passwordHash).toMatch(/^scrypt\$/);
  expect(first).not.toEqual(second);
});

test("times are the true instants, although neither the site nor the database runs in UTC", async () => {
  const from = Date.now();
  const offer = await ok(challenge(one));
  const game = await resign(
    one,
    await passTurns([one, two], await newGame(one, two, LONG_GAME), 1),
  );
  const { startedAt, movedAt, events } = await ok(one.get(`games/${game.id}?since=0`));
  const [stored] = await sql(
    `SELECT "startedAt" AT TIME ZONE 'UTC' AS started, "finishedAt" AT TIME ZONE 'UTC' AS finished
     FROM "Seat" WHERE "gameId" = $1`,
    game.id,
  );

  for (const time of [offer.createdAt, startedAt, movedAt, ...events.map(({ at }) => at)]) {
    expect(Date.parse(time)).toBeGreaterThanOrEqual(from);
    expect(Date.parse(time)).toBeLessThanOrEqual(Date.now());
  }
  expect(stored).toEqual({ started: new Date(startedAt), finished: new Date(movedAt) });
});

test("a rate limit lifts when its window has passed, and Retry-After says when that is", async () => {
  const player = await newPlayer(site.url);
  await ok(challenge(player));
  await sql(`UPDATE "RateLimit" SET count = 1000 WHERE key LIKE 'challenge:%'`);
  const limited = await challenge(player);
  expectProblem(limited, 429, "rate-limited");
  const seconds = Number(limited.headers.get("retry-after"));
  expect(seconds).toBeLessThanOrEqual(600);

  await sql(`UPDATE "RateLimit" SET "resetsAt" = "resetsAt" - make_interval(secs => $1)`, seconds);
  expect((await challenge(player)).status).toBe(201);
});

describe.each([
  ["a state that is damaged", `state = '{"board": "gone"}'`],
  ["no state at all", "state = 'null'"],
  ["rules of a later release", '"rulesVersion" = 99'],
  ["a kind that this release lacks", "kind = 'gone'"],
])("a game with %s", (_, damage) => {
  test("can still be fetched, listed, resigned and exported", async () => {
    const game = await passTurns([one, two], await newGame(one, two, LONG_GAME), 2);
    const [{ state }] = await sql(
      `UPDATE "Game" SET ${damage} WHERE id = $1 RETURNING state`,
      game.id,
    );

    expect(await ok(one.get(`games/${game.id}?since=0`))).toMatchObject({
      status: "active",
      state: null,
    });
    expect((await ok(one.get("games"))).games[0].id).toBe(game.id);
    expect((await ok(one.get(`games/${game.id}/record`))).fairness.seed).toBeNull();
    expectProblem(await sendTurn(one, game, [END_TURN]), 409, "unreadable-game");

    expect((await resign(one, game)).outcome.winners).toEqual([1]);
    const record = await ok(two.get(`games/${game.id}/record`));
    expect(record.state).toEqual(state);
    expect(record.events).toHaveLength(4);
    expectProblem(await one.post(`games/${game.id}/rematch`), 409, "unreadable-game");
  });
});

/** Copies a game, with its challenge and one player's seat, `count` times. */
async function copyGame({ id }, seat, count) {
  const copy = (table, where, keys) =>
    sql(
      `INSERT INTO "${table}"
       SELECT (jsonb_populate_record(t, jsonb_build_object(${keys.map((key) => `'${key}', 'copy-' || n`)}))).*
       FROM "${table}" t, generate_series(1, ${count}) n WHERE ${where}`,
      id,
    );
  await copy("Challenge", 'id = (SELECT "challengeId" FROM "Game" WHERE id = $1)', ["id"]);
  await copy("Game", "id = $1", ["id", "challengeId"]);
  await copy("Seat", `"gameId" = $1 AND seat = ${seat}`, ["gameId"]);
}

test("a player has at most 500 active games, even by racing, and ending one makes room", async () => {
  const busy = await newPlayer(site.url);
  const game = await newGame(busy, one);
  await copyGame(game, 0, 498);
  const links = [await ok(challenge(busy)), await ok(challenge(busy))];
  const accepts = [one, two].map(
    (player, at) => () => player.post(`challenges/${links[at].id}/accept`),
  );
  expect(verdicts(await race(database.url, "Game", accepts))).toEqual([200, "too-many-games"]);

  const invitation = await ok(challenge(one));
  const join = () => busy.post(`challenges/${invitation.id}/accept`);
  expectProblem(await join(), 429, "too-many-games");
  expectProblem(await challenge(busy), 429, "too-many-games");
  await resign(busy, game);
  expect((await fetchGame(busy, { id: (await ok(join())).gameId })).status).toBe("active");
});
