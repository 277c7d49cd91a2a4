import fc from "fast-check";
import { expect, test } from "vitest";
import { isAway, leaving, returning, runsOutAt, timeAway } from "@/lib/service/clocks/pauses";

// Small numbers, so that events often fall on the very tick at which something runs out.
const anyStep = fc.record({
  type: fc.constantFrom("wait", "wait", "leave", "return", "new-turn"),
  ticks: fc.integer({ min: 1, max: 8 }),
});

/** The plain twin: a stopwatch that goes one tick at a time, and stands still on vacation. */
function stopwatch(turn) {
  return {
    left: turn,
    away: 0,
    tick() {
      if (this.away > 0) this.away--;
      else this.left--;
    },
  };
}

test("no sequence of pauses adds time to a clock or takes any", () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 20 }),
    fc.array(anyStep, { maxLength: 40, size: "max" }),
    (turn, steps) => {
      const twin = stopwatch(turn);
      let now = 1000;
      let vacations = { vacationFrom: 0, vacationUntil: 0, vacationTaken: 0 };
      let clock = [now + turn, 0];
      for (const { type, ticks } of steps) {
        if (type === "wait") {
          for (let tick = 0; tick < ticks; tick++, now++) twin.tick();
        } else if (type === "leave" && twin.away === 0) {
          vacations = leaving(vacations, now, ticks);
          twin.away = ticks;
        } else if (type === "return") {
          vacations = returning(vacations, now);
          twin.away = 0;
        } else if (type === "new-turn") {
          clock = [now + turn, timeAway(vacations, now)];
          twin.left = turn;
        }
        expect(isAway(vacations, now)).toBe(twin.away > 0);
        const endsAt = runsOutAt(...clock, vacations);
        if (twin.left > 0) expect(endsAt).toBe(now + twin.away + twin.left);
        else expect(endsAt).toBeLessThanOrEqual(now);
      }
    },
  );
  fc.assert(property, { seed: 3, numRuns: 1000 });
});
