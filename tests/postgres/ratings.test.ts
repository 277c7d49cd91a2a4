import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { db } from "@/lib/platform/db/client";
import { profileOf } from "@/lib/service/people/profiles";
import { negotiateDraw, resign } from "@/lib/service/play/endings";
import { leaderboard } from "@/lib/service/ratings/tables";
import { sweep } from "@/lib/service/sweep";
import { query } from "../kit/database";
import { LONG_GAME } from "../kit/games";
import { race } from "../kit/races";
import { at, begin, collectAlerts, DAY, done, HOUR, instant, newCallers } from "../kit/services";
import { play, RATED, read, stored, STRICT, underWay, useServices } from "../kit/services";

const database = useServices();
/** Glicko-2 for one game between two newcomers at 1500, with deviation 350. */
const AFTER_FIRST = { won: 1662.31, lost: 1337.69, drawn: 1500 };
let one, two;

beforeEach(async () => {
  [one, two] = await newCallers(2);
});

const giveUp = (caller, { id }, time = 0) => resign(caller.proof, id, at(time));
const ratingOf = async ({ username }, time = 0) =>
  (await profileOf(username, null, at(time))).ratings[0];

/** Each game starts from where the one before it ended, and the last ends at today's rating. */
async function expectUnbrokenHistory(caller, games) {
  const { rating, history, games: counted } = await ratingOf(caller);
  expect([counted, history.length]).toEqual([games, games]);
  expect([...history.map(({ before }) => before), rating]).toEqual([
    1500,
    ...history.map(({ after }) => after),
  ]);
}

const ENDINGS = {
  async rectangle(terms) {
    const settings = { ...LONG_GAME, win: { rows: 1, cols: 2 }, first: 0 };
    let game = await begin(one, two, { ...terms, settings, seed: "00".repeat(32) });
    while (!game.outcome) game = await play([one, two][game.toMove[0]], game, 0);
    return game;
  },
  resignation: async (terms) => (await giveUp(two, await underWay(one, two, terms))).game,
  async agreement(terms) {
    const { id } = await underWay(one, two, terms);
    await done(negotiateDraw(one.proof, id, "offer", at(0)));
    return (await negotiateDraw(two.proof, id, "accept", at(0))).game;
  },
  timeout: async (terms) => read(one, await underWay(one, two, terms), 3 * DAY),
};

describe.each(Object.keys(ENDINGS))("an ending by %s", (reason) => {
  test("changes both ratings once, and the game shows by how much", async () => {
    const game = await ENDINGS[reason](RATED);
    expect(game.outcome.reason).toBe(reason);
    await sweep(at(4 * DAY));
    expect((await read(one, game, 4 * DAY)).players).toEqual(game.players);
    const { winners } = game.outcome;
    for (const [seat, caller] of [one, two].entries()) {
      const result = winners.length === 0 ? "drawn" : winners.includes(seat) ? "won" : "lost";
      const after = expect.closeTo(AFTER_FIRST[result], 1);
      expect(game.players[seat].rating).toEqual({ before: 1500, after });
      expect(await ratingOf(caller)).toMatchObject({ kind: "force-up", rating: after, games: 1 });
    }
  });

  test("changes none in an unrated game", async () => {
    const { outcome, players } = await ENDINGS[reason](STRICT);
    expect([outcome.reason, players[0].rating]).toEqual([reason, null]);
    expect(await db().rating.count()).toBe(0);
  });
});

describe.each([
  ["nobody has", () => begin(one, two, RATED)],
  ["one player has", async () => play(one, await begin(one, two, RATED), 0)],
])("a rated game in which %s moved", (_, start) => {
  test.each([
    ["a resignation by the first player", (game) => giveUp(one, game)],
    ["a resignation by the second", (game) => giveUp(two, game)],
    ["the clock", (game) => read(one, game, 3 * DAY)],
  ])("changes no rating when it ends by %s", async (_, end) => {
    const game = await start();
    await end(game);
    expect(await read(one, game, 3 * DAY)).toMatchObject({
      status: "finished",
      endedEarly: true,
      players: [{ rating: null }, { rating: null }],
    });
    expect(await db().rating.count()).toBe(0);
  });
});

describe("a deviation", () => {
  const YEAR = 52 * 7 * DAY;
  beforeEach(async () => {
    await giveUp(two, await underWay(one, two, RATED));
    await db().rating.updateMany({ data: { rating: 1500, deviation: 60, volatility: 0.06 } });
  });

  test("grows by the volatility for each idle week, up to a newcomer's", async () => {
    expect(await ratingOf(one, 6 * DAY)).toMatchObject({ deviation: 60, provisional: false });
    // Step 6 of Glickman's paper, 52 times: the root of 60² + 52 × (0.06 × 173.7178)².
    expect((await ratingOf(one, YEAR)).deviation).toBeCloseTo(96.17, 1);
    expect(await leaderboard("force-up", at(2 * YEAR))).toMatchObject([
      { rating: 1500, provisional: true },
      { rating: 1500, provisional: true },
    ]);
    expect((await ratingOf(one, 100 * YEAR)).deviation).toBe(350);
  });

  test("that has grown lets the next game count for more, and then starts afresh", async () => {
    const { game } = await giveUp(two, await underWay(one, two, RATED, YEAR), YEAR);
    // At a deviation of 60 the same win would bring 10 points.
    expect(game.players[0].rating.after).toBeCloseTo(1524, 0);
    expect((await ratingOf(one, YEAR)).deviation).toBeLessThan(96);
  });
});

test("of several endings at once, only the one that holds is rated", async () => {
  const game = await underWay(one, two, RATED);
  await race(database.url, "Game", [
    () => giveUp(one, game),
    () => giveUp(two, game),
    () => sweep(at(3 * DAY)),
  ]);
  const [winner] = (await stored(game)).outcome.winners;
  expect((await ratingOf([one, two][winner])).rating).toBeCloseTo(AFTER_FIRST.won, 1);
  for (const caller of [one, two]) await expectUnbrokenHistory(caller, 1);
});

test("games of the same players that end at once are rated one after the other", async () => {
  const games = [await underWay(one, two, RATED), await underWay(two, one, RATED)];
  const endings = games.map((game) => () => done(giveUp(one, game)));
  await race(database.url, "Rating", endings);
  for (const caller of [one, two]) await expectUnbrokenHistory(caller, 2);
});

test("a failure in rating takes back the ending, its log and its alerts", async () => {
  const game = await underWay(one, two, RATED);
  const alerts = await collectAlerts(two);
  const alter = (change) => query(database.url, `ALTER TABLE "Seat" ${change}`);
  await alter(`ADD CONSTRAINT broken CHECK (seat = 0 OR "ratingAfter" IS NULL)`);
  onTestFinished(() => alter("DROP CONSTRAINT broken"));
  await expect(giveUp(one, game)).rejects.toThrow("broken");
  expect(await read(two, game, 0)).toEqual(game);
  const traces = [await db().rating.count(), await db().turn.count(), await alerts("result")];
  expect(traces).toEqual([0, 3, 0]);
});

describe("a profile's history", () => {
  test("has the rated games alone, oldest first", async () => {
    await giveUp(one, await underWay(one, two, RATED), HOUR);
    await giveUp(one, await underWay(one, two, STRICT), 2 * HOUR);
    await giveUp(two, await underWay(one, two, RATED), 3 * HOUR);
    const { history } = await ratingOf(one);
    expect(history.map((point) => point.at)).toEqual([instant(HOUR), instant(3 * HOUR)]);
    await expectUnbrokenHistory(one, 2);
  });

  test("keeps its order when one sweep ends several games", async () => {
    for (let count = 0; count < 6; count++) await underWay(one, two, RATED);
    await sweep(at(3 * DAY));
    await expectUnbrokenHistory(one, 6);
  });

  test("keeps its order when a later request overtakes an earlier one", async () => {
    await giveUp(one, await underWay(one, two, RATED), HOUR + 1);
    await giveUp(one, await underWay(one, two, RATED), HOUR);
    await expectUnbrokenHistory(one, 2);
  });
});

test("the leaderboard ranks one kind of game, without unrated and suspended players", async () => {
  const [three, four, unrated] = await newCallers(3);
  await giveUp(one, await underWay(one, two, RATED));
  await giveUp(three, await underWay(three, two, RATED));
  await giveUp(one, await underWay(one, four, RATED));
  await giveUp(one, await underWay(one, unrated));
  await db().user.update({ where: { id: four.id }, data: { suspendedAt: at(0) } });
  expect(await leaderboard("force-up", at(0))).toMatchObject([
    { username: two.username, games: 2, provisional: true },
    { username: three.username, games: 1 },
    { username: one.username, games: 2 },
  ]);
  expect(await leaderboard("another-kind", at(0))).toEqual([]);
});
