import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { db } from "@/lib/platform/db/client";
import { endVacation, startVacation, vacationOf } from "@/lib/service/clocks/vacations";
import { profileOf } from "@/lib/service/people/profiles";
import { claimWin } from "@/lib/service/play/claims";
import { loadGame } from "@/lib/service/play/current-game";
import { activityOf } from "@/lib/service/play/activity";
import { etagOf } from "@/lib/service/store/views";
import { sweep } from "@/lib/service/sweep";
import { race } from "../kit/races";
import { at, begin, DAY, done, FRIENDLY, HOUR, instant, MINUTE } from "../kit/services";
import { newCallers, play, read, STRICT, useServices } from "../kit/services";

const database = useServices();
let one, two;

beforeEach(async () => {
  [one, two] = await newCallers(2);
});

const leave = (caller, days, time) => done(startVacation(caller, days, at(time)));
const clockOf = async (game, time) => (await read(two, game, time)).clock;

describe("a vacation", () => {
  test("keeps the time that was left, and runs out by itself with no sweep", async () => {
    const game = await begin(one, two, STRICT);
    await leave(one, 10, DAY);
    expect(await clockOf(game, 9 * DAY)).toMatchObject({
      deadline: instant(13 * DAY),
      pausedUntil: instant(11 * DAY),
    });
    expect(await clockOf(game, 13 * DAY - 1)).toMatchObject({ pausedUntil: null, overdue: false });
    expect((await read(two, game, 13 * DAY)).outcome).toEqual({ winners: [1], reason: "timeout" });
  });

  test("keeps the time that was left when it ends early", async () => {
    const game = await begin(one, two, STRICT);
    await leave(one, 10, DAY);
    await endVacation(one, at(5 * DAY));
    expect(await clockOf(game, 5 * DAY)).toMatchObject({
      deadline: instant(7 * DAY),
      pausedUntil: null,
    });
  });

  test("leaves a whole turn to a turn or a game that begins during it", async () => {
    const game = await begin(one, two, STRICT);
    await leave(two, 10, 0);
    expect((await clockOf(game, DAY)).deadline).toBe(instant(3 * DAY));
    expect((await play(one, game, DAY)).clock.deadline).toBe(instant(13 * DAY));
    expect((await begin(two, one, STRICT, 2 * DAY)).clock.deadline).toBe(instant(13 * DAY));
  });

  test("pauses a clock of a day, and none that is shorter", async () => {
    const strict = (turnSeconds) => ({ clock: { turnSeconds, strict: true }, rated: true });
    const [daily, quick] = [
      await begin(one, two, strict(86_400)),
      await begin(one, two, strict(86_399)),
    ];
    await leave(one, 28, 0);
    const later = await begin(one, two, strict(300), HOUR);
    expect(later.clock).toMatchObject({ deadline: instant(HOUR + 5 * MINUTE), pausedUntil: null });
    expect((await read(two, quick, DAY)).outcome.reason).toBe("timeout");
    expect((await clockOf(daily, DAY)).deadline).toBe(instant(29 * DAY));
  });

  test("holds off the sweep's reminder, its forfeit and a claim", async () => {
    const [, friendly] = [await begin(one, two, STRICT), await begin(one, two, FRIENDLY)];
    await leave(one, 10, 3 * DAY - HOUR);
    expect(await sweep(at(5 * DAY))).toMatchObject({ forfeited: 0, reminded: 0 });
    expect(await claimWin(two.proof, friendly.id, at(5 * DAY))).toEqual({ problem: "not-late" });
    await endVacation(one, at(5 * DAY));
    expect(await sweep(at(5 * DAY))).toMatchObject({ forfeited: 0, reminded: 2 });
  });

  test("cannot rescue a clock that has run out, nor can a second one", async () => {
    const [strict, friendly] = [await begin(one, two, STRICT), await begin(one, two, FRIENDLY)];
    await leave(one, 5, 3 * DAY);
    expect(await clockOf(friendly, 4 * DAY)).toMatchObject({ overdue: true, pausedUntil: null });
    await leave(one, 5, 8 * DAY);
    expect((await read(one, strict, 8 * DAY)).status).toBe("finished");
    expect((await done(claimWin(two.proof, friendly.id, at(8 * DAY)))).game.status).toBe(
      "finished",
    );
  });

  test("shows in the profile and the ETag as it begins and ends, and leaves the version", async () => {
    const game = await begin(one, two, STRICT);
    const look = async (time) => {
      const loaded = await loadGame(two.proof, game.id, at(time));
      expect(loaded.version).toBe(game.version);
      return [etagOf(loaded), (await profileOf(one.username, null, at(time))).onVacation];
    };
    const before = await look(DAY);
    await leave(one, 1, DAY);
    const looks = [before, await look(DAY), await look(2 * DAY)];
    expect(new Set(looks.map(([etag]) => etag)).size).toBe(3);
    expect(looks.map(([, away]) => away)).toEqual([false, true, false]);
  });

  test("is allowed for when the most urgent game is chosen", async () => {
    const paused = await begin(one, two, STRICT);
    await leave(one, 10, 0);
    const blitz = await begin(one, two, { clock: { turnSeconds: 300 } }, 11 * DAY);
    expect((await activityOf(one, at(11 * DAY))).next).toEqual([blitz.id, paused.id]);
  });

  test("is news in the opponent's activity when it begins and when it is cut short", async () => {
    await begin(one, two, STRICT);
    const mark = async () => (await activityOf(two, at(2 * DAY))).mark;
    const before = await mark();
    await leave(one, 10, DAY);
    const during = await mark();
    await endVacation(one, at(2 * DAY));
    expect(new Set([before, during, await mark()]).size).toBe(3);
  });

  test("that began just before an outage can be ended, and another taken", async () => {
    const game = await begin(one, two, STRICT);
    await sweep(at(0));
    await leave(one, 10, MINUTE);
    expect(await endVacation(one, at(DAY))).toEqual({ until: null, daysLeft: 30 });
    expect(await clockOf(game, DAY)).toMatchObject({
      deadline: instant(4 * DAY),
      pausedUntil: null,
    });
    expect(await leave(one, 2, DAY)).toEqual({ until: instant(3 * DAY), daysLeft: 28 });
  });
});

describe("the allowance", () => {
  const TOO_LONG = { problem: "invalid-request", faults: [{ field: "days" }] };

  test("is 30 days in each year", async () => {
    expect(await leave(one, 20, 0)).toEqual({ until: instant(20 * DAY), daysLeft: 10 });
    expect(await startVacation(one, 11, at(30 * DAY))).toMatchObject(TOO_LONG);
    await leave(one, 10, 30 * DAY);
    expect(await startVacation(one, 1, at(300 * DAY))).toMatchObject(TOO_LONG);
    expect(await vacationOf(one, at(365 * DAY))).toEqual({ until: null, daysLeft: 30 });
    expect((await leave(one, 30, 365 * DAY)).daysLeft).toBe(0);
  });

  test("gets back what was not taken, once, and its last part of a day can be used", async () => {
    await leave(one, 30, 0);
    for (const time of [29.5 * DAY, 29.5 * DAY, 40 * DAY]) {
      expect(await endVacation(one, at(time))).toEqual({ until: null, daysLeft: 0.5 });
    }
    expect(await leave(one, 1, 50 * DAY)).toEqual({ until: instant(50.5 * DAY), daysLeft: 0 });
  });

  test("is spent once by two requests at once", async () => {
    const request = () => startVacation(one, 10, at(0));
    const answers = await race(database.url, "User", [request, request]);
    expect(answers).toContainEqual({ problem: "on-vacation" });
    expect(await vacationOf(one, at(0))).toEqual({ until: instant(10 * DAY), daysLeft: 20 });
  });
});

test("no sequence of vacations, outages and turns adds time to a clock or takes any", async () => {
  const anyStep = fc.record({
    type: fc.constantFrom("wait", "wait", "outage", "leave", "return", "move"),
    seat: fc.constantFrom(0, 1),
    hours: fc.integer({ min: 1, max: 48 }),
  });
  const property = fc.asyncProperty(
    fc.array(anyStep, { minLength: 12, maxLength: 12 }),
    async (steps) => {
      await db().$executeRaw`TRUNCATE "SiteClock", "Outage"`;
      const callers = await newCallers(2);
      let game = await begin(...callers, FRIENDLY);
      // The model counts down the mover's time, and each player's vacation.
      let [time, left] = [0, 3 * DAY];
      const away = [0, 0];
      for (const { type, seat, hours } of steps) {
        const [mover] = game.toMove;
        if (type === "wait") {
          time += hours * HOUR;
          left -= Math.max(0, hours * HOUR - away[mover]);
          for (const side of [0, 1]) away[side] = Math.max(0, away[side] - hours * HOUR);
        } else if (type === "outage") {
          await sweep(at(time));
          time += hours * HOUR;
        } else if (type === "leave" && away[seat] === 0) {
          await leave(callers[seat], 2, time);
          away[seat] = 2 * DAY;
        } else if (type === "return") {
          await endVacation(callers[seat], at(time));
          away[seat] = 0;
        } else if (type === "move") {
          game = await play(callers[mover], game, time);
          left = 3 * DAY;
        }
        const { clock } = await read(callers[0], game, time);
        expect(clock.overdue).toBe(left <= 0);
        if (left > 0) expect(clock.deadline).toBe(instant(time + away[game.toMove[0]] + left));
      }
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 15 });
});
