import { expect, test } from "vitest";
import { handInBy } from "@/app/(games)/(falling-blocks)/table/hand-in-by";

const MINUTE = 60_000;
const view = { pieceSeed: 1, startedAt: [0, null], runs: [null, null], wells: [null, null] };

test("a duel's run is handed in within ten minutes, and before a strict clock runs out", () => {
  const minutesWith = (strict, left) => {
    const clock = { strict, deadline: new Date(left * MINUTE).toISOString() };
    return handInBy(view, { you: 0, clock }) / MINUTE;
  };
  expect(minutesWith(true, 2)).toBe(2);
  expect(minutesWith(true, 60)).toBe(10);
  expect(minutesWith(false, 2)).toBe(10);
  expect(handInBy(view, { you: 0, clock: null })).toBe(10 * MINUTE);
});
