// A host with no heartbeat and no promised sweep, as Vercel is.
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { creditOutageCommand } from "@/lib/cli/operator/credit-outage";
import { progressOf } from "@/lib/games/city-destroyer/server/progress";
import { extendRun } from "@/lib/games/falling-blocks/server/runs";
import { noteFailure } from "@/lib/platform/db/availability";
import { db } from "@/lib/platform/db/client";
import { log } from "@/lib/platform/log";
import { loadGame } from "@/lib/service/play/current-game";
import { resign } from "@/lib/service/play/endings";
import { listGames } from "@/lib/service/play/lists";
import { creditPastOutage } from "@/lib/service/play/past-outage";
import { ratingsOf } from "@/lib/service/ratings/tables";
import { checkRecord } from "@/lib/service/records/read";
import { verifyRecord } from "@/lib/service/records/verify";
import { recordOf } from "@/lib/service/store/views";
import { sweep } from "@/lib/service/sweep";
import { repeated, scoring, START } from "../kit/play/blocks";
import { lastBuilding, READY } from "../kit/play/cities";
import { replay } from "../kit/play/replay";
import { race } from "../kit/races";
import { at, begin, collectAlerts, DAY, done, HOUR, instant, MINUTE } from "../kit/services";
import { newCallers, play, RATED, read, STRICT, underWay, useServices } from "../kit/services";

const database = useServices({ SWEEP_SECONDS: "" });
let one, two;

beforeEach(async () => {
  log.level = "error";
  [one, two] = await newCallers(2);
});

/** The pool notes its next answer by the real clock, so that is set to the time of the next look. */
function failAt(time, answeredAt) {
  noteFailure(new Error("A test has cut the line."), at(time).getTime());
  vi.setSystemTime(at(answeredAt));
  onTestFinished(() => vi.useRealTimers());
}

const credit = (from, to, time) => creditPastOutage({ from: at(from), to: at(to) }, at(time));
const deadlineOf = async (game, time) => (await read(one, game, time)).clock.deadline;

test("quiet days between sweeps are no outage", async () => {
  const game = await begin(one, two, STRICT);
  await sweep(at(0));
  await sweep(at(2 * DAY));
  expect(await deadlineOf(game, 3 * DAY - 1)).toBe(instant(3 * DAY));
});

describe("an instance that could not reach the database", () => {
  const QUICK = { clock: { turnSeconds: 60, strict: true } };

  test.each([
    ["a read", (game, time) => read(two, game, time)],
    ["a list", (_, time) => listGames(two, { order: "started", limit: 20 }, at(time))],
    ["the sweep", (_, time) => sweep(at(time))],
  ])("credits that spell before %s settles anything, and once", async (_, look) => {
    const game = await begin(one, two, QUICK);
    failAt(20_000, 110_000);
    failAt(100_000, 110_000);
    await look(game, 110_000);
    // Another instance has seen a part of the same spell.
    failAt(50_000, 110_000);
    expect(await deadlineOf(game, 110_000)).toBe(instant(150_000));
  });

  test("credits no single failure that is over at once, and no quiet day after one", async () => {
    const game = await begin(one, two, STRICT);
    failAt(0, 1000);
    expect(await deadlineOf(game, 1000)).toBe(instant(3 * DAY));
    failAt(HOUR, DAY);
    expect(await deadlineOf(game, DAY)).toBe(instant(3 * DAY + 10 * MINUTE));
  });
});

test("two failures a day apart are no outage, though nothing looked at a clock between them", async () => {
  const game = await begin(one, two, STRICT);
  failAt(0, 1000);
  await db().user.count();
  failAt(DAY, DAY + 1000);
  expect(await deadlineOf(game, DAY + 1000)).toBe(instant(3 * DAY));
});

test("a sweep forgets the sign of life that an earlier host left", async () => {
  await db().siteClock.create({ data: { id: 1, downtime: 0, lastSweep: +at(0) } });
  await sweep(at(DAY));
  expect((await db().siteClock.findFirst()).lastSweep).toBeNull();
});

describe("a duel's run that was due in an outage", () => {
  const downs = (count) => repeated([0, "down"], count);
  const sendPart = ({ id }, count, time, last = false) =>
    extendRun(one.proof, id, { seat: 0, from: 0, inputs: downs(count), ticks: 0, last }, at(time));
  const recordAt = async ({ id }, time) =>
    recordOf(await loadGame(one.proof, id, at(time), { since: 0 }));

  /** The first player sends three points' worth, and then the host goes. */
  async function cutShort(otherHasPlayed) {
    let game = await begin(one, two, { kind: "falling-blocks", settings: {}, ...RATED });
    if (otherHasPlayed) game = await play(two, game, 0, [START, scoring(5)]);
    game = await play(one, game, 0, [START]);
    await done(sendPart(game, 3, MINUTE));
    return game;
  }

  test.each([
    ["has ended the game", true],
    ["was scored while the game went on", false],
  ])("and %s goes on from where it was", async (_, otherHasPlayed) => {
    const game = await cutShort(otherHasPlayed);
    expect((await read(one, game, 2 * HOUR)).state.runs[0].score).toBe(3);
    expect((await credit(MINUTE, 2 * HOUR, 5 * HOUR)).reopened).toEqual([game.id]);
    expect((await credit(MINUTE, 2 * HOUR, 5 * HOUR)).reopened).toEqual([]);
    expect(await db().rating.count()).toBe(0);
    const { events } = await recordAt(game, DAY);
    expect(events.at(-1).action).toEqual({ type: "reopen" });

    expect((await sendPart(game, 2, DAY)).refused.code).toBe("differs");
    await done(sendPart(game, 8, DAY, true));
    if (!otherHasPlayed) await play(two, await read(two, game, DAY), DAY, [START, scoring(5)]);
    const record = checkRecord(await recordAt(game, DAY)).record;
    expect([record.outcome.winners, verifyRecord(record).status]).toEqual([[0], "verified"]);
    record.events.find(({ action }) => action.type === "reopen").action.resumed[0].seat = 1;
    expect(verifyRecord(record).status).toBe("misfit");
  });

  test("and has not been looked at since gets a whole turn", async () => {
    const game = await cutShort(true);
    expect(await credit(MINUTE, 2 * HOUR, 5 * HOUR)).toEqual({ extended: 1, reopened: [] });
    await done(sendPart(game, 8, DAY, true));
    expect(verifyRecord(await recordAt(game, DAY)).replayed.outcome.winners).toEqual([0]);
  });

  test("stands if it was over before the outage", async () => {
    const game = await cutShort(true);
    await read(one, game, 3 * HOUR);
    expect((await credit(HOUR, 2 * HOUR, 5 * HOUR)).reopened).toEqual([]);
  });
});

describe("the operator's credit", () => {
  test("reopens no game that was lost although the site had credited the outage", async () => {
    const game = await begin(one, two, STRICT);
    failAt(3 * DAY - MINUTE, 3 * DAY + MINUTE);
    await read(one, game, 3 * DAY + MINUTE);
    expect((await read(one, game, 4 * DAY)).status).toBe("finished");
    expect((await credit(3 * DAY - MINUTE, 3 * DAY + MINUTE, 4 * DAY)).reopened).toEqual([]);
  });

  test("is not given again by the site", async () => {
    const game = await begin(one, two, STRICT);
    await credit(HOUR, HOUR + 4 * MINUTE, HOUR + 5 * MINUTE);
    failAt(HOUR, HOUR + 5 * MINUTE);
    expect(await deadlineOf(game, HOUR + 5 * MINUTE)).toBe(instant(3 * DAY + 5 * MINUTE));
  });

  test("gives each clock the part that it ran through, and no part twice", async () => {
    const games = [];
    for (const start of [0, 2 * HOUR, 5 * HOUR]) games.push(await begin(one, two, STRICT, start));
    const deadlines = () => Promise.all(games.map((game) => deadlineOf(game, DAY)));
    const after = (...hours) => hours.map((hour) => instant(3 * DAY + hour * HOUR));
    expect(await credit(HOUR, 3 * HOUR, DAY)).toEqual({ extended: 2, reopened: [] });
    expect(await deadlines()).toEqual(after(2, 3, 5));
    expect((await credit(HOUR, 3 * HOUR, DAY)).extended).toBe(0);
    await credit(2 * HOUR, 4 * HOUR, DAY);
    expect(await deadlines()).toEqual(after(3, 4, 5));
  });

  test("leaves out what the site has credited by itself", async () => {
    const game = await begin(one, two, STRICT);
    failAt(HOUR, HOUR + 5 * MINUTE);
    await read(one, game, HOUR + 5 * MINUTE);
    await credit(HOUR, 2 * HOUR, DAY);
    expect(await deadlineOf(game, DAY)).toBe(instant(3 * DAY + HOUR));
  });

  test("postpones a timer", async () => {
    const settings = { first: 0, monsters: "all" };
    let game = await begin(one, two, {
      kind: "city-destroyer",
      settings,
      seat: { monster: "time-warp" },
    });
    game = await play(one, game, 0, [lastBuilding(game.state, { ability: true })]);
    const { state } = await play(two, game, 0, [READY]);
    await credit(1000, HOUR + 1000, HOUR + 2000);
    expect((await read(two, game, HOUR + 2000)).state.dueAt).toBe(state.dueAt + HOUR);
  });

  test("gives a whole turn to a clock that ran out in it and has not been looked at since", async () => {
    const game = await begin(one, two, STRICT);
    await credit(3 * DAY - HOUR, 3 * DAY + HOUR, 4 * DAY);
    expect(await deadlineOf(game, 4 * DAY)).toBe(instant(7 * DAY));
  });

  test("reopens the games lost in it or for lack of its time, and no others", async () => {
    const starts = [-2 * HOUR, 0, 2 * HOUR, 4 * HOUR];
    const games = [];
    for (const start of starts) games.push(await begin(one, two, STRICT, start));
    await resign(one.proof, (await begin(one, two, STRICT)).id, at(3 * DAY - 1));
    await sweep(at(4 * DAY));
    const { reopened } = await credit(3 * DAY - HOUR, 3 * DAY + HOUR, 5 * DAY);
    expect(reopened.toSorted()).toEqual([games[1].id, games[2].id].sort());
    expect((await credit(3 * DAY - HOUR, 3 * DAY + HOUR, 5 * DAY)).reopened).toEqual([]);
  });

  test("takes back the loss and its rating, and the game goes on with dice that nobody has seen", async () => {
    await resign(two.proof, (await underWay(one, two, RATED)).id, at(0));
    const ratings = () => ratingsOf(one.id, at(5 * DAY));
    const [{ rating, deviation }] = await ratings();
    const game = await underWay(one, two, RATED);
    const alerts = await collectAlerts(one);
    const lost = await read(one, game, 4 * DAY);

    const run = () => credit(2 * DAY, 4 * DAY, 5 * DAY);
    await race(database.url, "Game", [run, run]);
    const open = await read(one, game, 5 * DAY);
    expect(open).toMatchObject({
      ...{ status: "active", outcome: null, toMove: [0], state: game.state, players: game.players },
      clock: { deadline: instant(8 * DAY) },
      fairness: { seed: null },
    });
    expect(open.fairness.commitment).not.toBe(lost.fairness.commitment);
    expect(await ratings()).toMatchObject([{ rating, deviation, games: 1, history: [{}] }]);
    expect([await alerts("result"), await alerts("turn")]).toEqual([0, 1]);

    await play(two, await play(one, open, 5 * DAY), 5 * DAY);
    await done(resign(two.proof, game.id, at(5 * DAY)));
    expect((await ratings())[0].games).toBe(2);
    const record = recordOf(await loadGame(one.proof, game.id, at(5 * DAY), { since: 0 }));
    expect(replay(record).outcome).toEqual({ winners: [0], reason: "resignation" });
    record.events.find(({ action }) => action.type === "reopen").action.earlier.seed = "0".repeat(
      64,
    );
    expect(verifyRecord(record).cause.code).toBe("seed");
  });

  test("takes back the points of a City Destroyer game, and a first rating altogether", async () => {
    let game = await begin(one, two, { kind: "city-destroyer", settings: { first: 0 }, ...RATED });
    while (game.turn < 3)
      game = await play([one, two][game.toMove[0]], game, 0, [lastBuilding(game.state)]);
    const { outcome } = await read(one, game, 4 * DAY);
    const earned = async () => (await progressOf([one, two][outcome.winners[0]].id)).earned;
    expect(await earned()).toBeGreaterThanOrEqual(50);
    await credit(2 * DAY, 4 * DAY, 5 * DAY);
    expect([await earned(), await db().rating.count()]).toEqual([0, 0]);
  });

  test("reopens no game of a deleted account", async () => {
    await read(one, await begin(one, two, STRICT), 4 * DAY);
    await db().user.update({ where: { id: two.id }, data: { deletedAt: at(4 * DAY) } });
    expect((await credit(2 * DAY, 4 * DAY, 5 * DAY)).reopened).toEqual([]);
  });

  test.each([
    [["2030-01-10T09:00", "2030-01-10T10:00Z"], "2030-01-10T09:00 is not a time with a zone"],
    [["2030-01-10T09:00Z", "2030-02-30T10:00Z"], "2030-02-30T10:00Z is not a time"],
    [["2030-01-10T09:00Z", "2030-01-10T09:30+01:00"], "must begin before it ends"],
    [["2030-01-10T09:00Z", "2030-01-12T09:00Z"], "must be over"],
    [["2030-01-10 09:00+01:00", "2030-01-10t09:00:30z"], "Running games that got time back: 1"],
  ])("for %j says: %s", async (times, text) => {
    await begin(one, two, STRICT);
    expect((await creditOutageCommand(times, at(DAY))).text).toContain(text);
  });
});
