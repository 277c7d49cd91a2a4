import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { db } from "@/lib/db/client";
import { profileOf } from "@/lib/people/profiles";
import { negotiateDraw, resign } from "@/lib/play/endings";
import { leaderboard } from "@/lib/ratings/tables";
import { sweep } from "@/lib/sweep";
import { query } from "../kit/database";
import { LONG_GAME } from "../kit/games";
import { race } from "../kit/races";
import { at, begin, collectAlerts, DAY, done, HOUR, instant, newCallers } from "../kit/services";
import { play, RATED, read, stored, STRICT, useServices } from "../kit/services";

const database = useServices();
/** Glicko-2 for one game between two newcomers at 1500, with deviation 350. */
const AFTER_FIRST = { won: 1662.31, lost: 1337.69, drawn: 1500 };
let one, two;

beforeEach(async () => {
  [one, two] = await newCallers(2);
});

const giveUp = (caller, { id }, time = 0) => resign(caller.proof, id, at(time));
const ratingOf = async ({ username }) => (await profileOf(username, null, at(0))).ratings[0];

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
  resignation: async (terms) => (await giveUp(two, await begin(one, two, terms))).game,
  async agreement(terms) {
    const { id } = await begin(one, two, terms);
    await done(negotiateDraw(one.proof, id, "offer", at(0)));
    return (await negotiateDraw(two.proof, id, "accept", at(0))).game;
  },
  timeout: async (terms) => read(one, await begin(one, two, terms), 3 * DAY),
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

test("of several endings at once, only the one that holds is rated", async () => {
  const game = await begin(one, two, RATED);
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
  const games = [await begin(one, two, RATED), await begin(two, one, RATED)];
  const endings = games.map((game) => () => done(giveUp(one, game)));
  await race(database.url, "Rating", endings);
  for (const caller of [one, two]) await expectUnbrokenHistory(caller, 2);
});

test("a failure in rating takes back the ending, its log and its alerts", async () => {
  const game = await begin(one, two, RATED);
  const alerts = await collectAlerts(two);
  const alter = (change) => query(database.url, `ALTER TABLE "Seat" ${change}`);
  await alter(`ADD CONSTRAINT broken CHECK (seat = 0 OR "ratingAfter" IS NULL)`);
  onTestFinished(() => alter("DROP CONSTRAINT broken"));
  await expect(giveUp(one, game)).rejects.toThrow("broken");
  expect(await read(one, game, 0)).toEqual(game);
  const traces = [await db().rating.count(), await db().turn.count(), await alerts("result")];
  expect(traces).toEqual([0, 1, 0]);
});

describe("a profile's history", () => {
  test("has the rated games alone, oldest first", async () => {
    await giveUp(one, await begin(one, two, RATED), HOUR);
    await giveUp(one, await begin(one, two, STRICT), 2 * HOUR);
    await giveUp(two, await begin(one, two, RATED), 3 * HOUR);
    const { history } = await ratingOf(one);
    expect(history.map((point) => point.at)).toEqual([instant(HOUR), instant(3 * HOUR)]);
    await expectUnbrokenHistory(one, 2);
  });

  test("keeps its order when one sweep ends several games", async () => {
    for (let count = 0; count < 6; count++) await begin(one, two, RATED);
    await sweep(at(3 * DAY));
    await expectUnbrokenHistory(one, 6);
  });

  test("keeps its order when a later request overtakes an earlier one", async () => {
    await giveUp(one, await begin(one, two, RATED), HOUR + 1);
    await giveUp(one, await begin(one, two, RATED), HOUR);
    await expectUnbrokenHistory(one, 2);
  });
});

test("the leaderboard ranks one kind of game, without unrated and suspended players", async () => {
  const [three, four, unrated] = await newCallers(3);
  await giveUp(one, await begin(one, two, RATED));
  await giveUp(three, await begin(three, two, RATED));
  await giveUp(one, await begin(one, four, RATED));
  await giveUp(one, await begin(one, unrated));
  await db().user.update({ where: { id: four.id }, data: { suspendedAt: at(0) } });
  expect(await leaderboard("force-up")).toMatchObject([
    { username: two.username, games: 2, provisional: true },
    { username: three.username, games: 1 },
    { username: one.username, games: 2 },
  ]);
  expect(await leaderboard("another-kind")).toEqual([]);
});
