import pg from "pg";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { db } from "@/lib/platform/db/client";
import { startVacation, vacationOf } from "@/lib/service/clocks/vacations";
import { profileOf } from "@/lib/service/people/profiles";
import { claimWin } from "@/lib/service/play/claims";
import { loadGame } from "@/lib/service/play/current-game";
import { activityOf } from "@/lib/service/play/activity";
import { listGames } from "@/lib/service/play/lists";
import { etagOf } from "@/lib/service/store/views";
import { sweep } from "@/lib/service/sweep";
import { query } from "../kit/database";
import { race } from "../kit/races";
import { at, begin, collectAlerts, DAY, FRIENDLY, HOUR, instant, MINUTE } from "../kit/services";
import { newCallers, play, read, stored, STRICT, useServices } from "../kit/services";

const database = useServices();
const NOTHING = { forfeited: 0, reminded: 0, resumed: 0, sent: 0, failed: 0 };
let one, two, game;

beforeEach(async () => {
  [one, two] = await newCallers(2);
  game = await begin(one, two, STRICT);
});

const total = (reports, part) => reports.reduce((sum, report) => sum + report[part], 0);

describe("the sweep", () => {
  test("forfeits what is due and warns the mover of what is near, and not again", async () => {
    const [mine, theirs] = await Promise.all([one, two].map(collectAlerts));
    await begin(one, two, STRICT, HOUR);
    await begin(one, two, STRICT, 2 * DAY);
    expect(await sweep(at(3 * DAY))).toEqual({ ...NOTHING, forfeited: 1, reminded: 1 });
    expect(await sweep(at(3 * DAY))).toEqual(NOTHING);
    expect(await sweep(at(3 * DAY + MINUTE))).toEqual(NOTHING);
    expect([await mine("deadline"), await theirs("deadline")]).toEqual([1, 0]);
  });

  test("reads none of the many games in which nothing is due", async () => {
    const copy = (table, changes) => `
      INSERT INTO "${table}" SELECT (jsonb_populate_record(t, jsonb_build_object(${changes}))).*
      FROM "${table}" t, generate_series(1, 3000) n;`;
    await query(
      database.url,
      `${copy("Challenge", "'id', n")} ${copy("Game", "'id', n, 'challengeId', n")} ANALYZE`,
    );
    const sent = vi.spyOn(pg.Client.prototype, "query");
    await sweep(at(HOUR));
    const searches = sent.mock.calls
      .map(([call]) => call)
      .filter(({ text }) => /"Game"/.test(text));
    sent.mockRestore();
    expect(searches.length).toBeGreaterThan(2);
    for (const { text, values } of searches) {
      const plan = await query(database.url, `EXPLAIN ANALYZE ${text}`, values);
      expect(JSON.stringify(plan)).not.toMatch(/Seq Scan on \W*Game|Rows Removed by Filter: \d\d/);
    }
  });

  test("warns again in the next turn", async () => {
    expect((await sweep(at(3 * DAY - HOUR))).reminded).toBe(1);
    await play(one, game, 3 * DAY - HOUR);
    // Without the mark of the last sweep, the wait is no outage.
    await db().siteClock.deleteMany();
    expect((await sweep(at(6 * DAY - 2 * HOUR))).reminded).toBe(1);
  });

  test.each([
    ["forfeit", 3 * DAY, "forfeited", "result"],
    ["reminder", 3 * DAY - HOUR, "reminded", "deadline"],
  ])("makes one %s when two run at once", async (_, time, part, alert) => {
    const alerts = await collectAlerts(one);
    const run = () => sweep(at(time));
    expect(total(await race(database.url, "Game", [run, run]), part)).toBe(1);
    expect(await alerts(alert)).toBe(1);
  });

  test("gets through more than a batch of games, past a batch that a vacation holds", async () => {
    const [absent] = await newCallers(1);
    const row = await stored(game);
    const [challenge] = await db().challenge.findMany();
    const seats = await db().seat.findMany();
    // Copies of the game, since making each by a challenge would take seconds.
    const ids = Array.from({ length: 230 }, (_, index) => String(index).padStart(20, "0"));
    await db().challenge.createMany({ data: ids.map((id) => ({ ...challenge, id })) });
    await db().game.createMany({
      data: ids.map((id) => ({ ...row, outcome: undefined, id, challengeId: id })),
    });
    await db().seat.createMany({
      data: ids.flatMap((gameId, index) =>
        seats.map((seat) => ({
          ...seat,
          gameId,
          userId: seat.seat === 0 && index < 110 ? absent.id : seat.userId,
        })),
      ),
    });
    await startVacation(absent, 10, at(0));
    expect((await sweep(at(3 * DAY))).forfeited).toBe(121);
    expect(await db().game.count({ where: { status: "active" } })).toBe(110);
  });
});

describe("an outage", () => {
  // The site goes down with two days on the clock, and comes back nine days later.
  const BACK = 10 * DAY;
  const FINDERS = {
    "a sweep": () => sweep(at(BACK)),
    "a read": () => read(two, game, BACK),
    "a list": () => listGames(two, { order: "started", limit: 20 }, at(BACK)),
    "the activity": () => activityOf(two, at(BACK)),
    "a profile": () => profileOf(one.username, null, at(BACK)),
  };
  const CREDITED = { status: "active", clock: { deadline: instant(12 * DAY) } };

  beforeEach(async () => {
    await sweep(at(DAY));
  });

  test.each(Object.keys(FINDERS))("found by %s is credited before any forfeit", async (name) => {
    await FINDERS[name]();
    expect(await read(one, game, BACK)).toMatchObject(CREDITED);
    await sweep(at(BACK + MINUTE));
    expect(await read(one, game, BACK + MINUTE)).toMatchObject(CREDITED);
  });

  test("is credited once when several find it together", async () => {
    await race(database.url, "SiteClock", [...Object.values(FINDERS), FINDERS["a sweep"]]);
    expect(await read(one, game, BACK)).toMatchObject(CREDITED);
  });

  test("is credited before a claim", async () => {
    const { id } = await begin(one, two, FRIENDLY, DAY);
    expect(await claimWin(two.proof, id, at(BACK))).toEqual({ problem: "not-late" });
  });

  test("adds nothing to a turn or a game that begins after it", async () => {
    expect((await play(one, game, BACK)).clock.deadline).toBe(instant(13 * DAY));
    await sweep(at(BACK));
    expect((await begin(one, two, STRICT, 11 * DAY)).clock.deadline).toBe(instant(14 * DAY));
  });

  test("in which the database takes no writes leaves games readable, and none is lost", async () => {
    await query(
      database.url,
      `CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
       CREATE TRIGGER full_disk BEFORE UPDATE ON "SiteClock" EXECUTE FUNCTION full_disk()`,
    );
    onTestFinished(() => query(database.url, "DROP FUNCTION full_disk CASCADE"));
    await expect(sweep(at(BACK))).rejects.toThrow();
    expect((await FINDERS["a list"]()).games).toMatchObject([CREDITED]);
    expect(await read(one, game, BACK)).toMatchObject(CREDITED);
  });

  test("uses up no vacation", async () => {
    await startVacation(one, 2, at(DAY));
    expect(await vacationOf(one, at(BACK))).toEqual({ until: instant(12 * DAY), daysLeft: 28 });
  });

  test.each([
    ["game's ETag", async (time) => etagOf(await loadGame(one.proof, game.id, at(time)))],
    ["activity's mark", async (time) => (await activityOf(one, at(time))).mark],
  ])("changes the %s", async (_, tagAt) => {
    const before = await tagAt(DAY);
    expect(await tagAt(BACK)).not.toBe(before);
  });

  test("is not counted again if the sweep never returns: clocks simply run", async () => {
    await read(one, game, BACK);
    expect(await read(one, game, 12 * DAY - 1)).toMatchObject(CREDITED);
    expect((await read(one, game, 12 * DAY)).status).toBe("finished");
  });

  test("begins after three silent intervals, and then counts in full", async () => {
    const deadlineAfter = async (silence) => (await read(one, game, DAY + silence)).clock.deadline;
    expect(await deadlineAfter(3 * MINUTE)).toBe(instant(3 * DAY));
    expect(await deadlineAfter(3 * MINUTE + 1)).toBe(instant(3 * DAY + 3 * MINUTE + 1));
  });
});
