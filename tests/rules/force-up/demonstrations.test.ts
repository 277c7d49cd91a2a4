import { expect, test } from "vitest";
import { demonstrate } from "@/app/(games)/(force-up)/pages/demo-scenes";
import { range, settled } from "@/lib/games/force-up/rules/board";
import { POWERS } from "@/lib/games/force-up/rules/names";
import { POWER_RULES } from "@/lib/games/force-up/rules/powers";
import { contextOf } from "../../kit/play/boards";

function showings(power) {
  return range(30).map((seed) => demonstrate(power, contextOf(seed).dice(1, power)));
}

/** Two blocks of one colour look alike, so only the colours count. */
function colorsOf({ board }) {
  return board.map((ids) => ids.map((id) => (id === 0 ? "." : id % 2)).join("")).join("/");
}

test.each(POWERS)("the demonstration of %s plays it, and changes what is seen", (power) => {
  for (const { before, after, tips } of showings(power)) {
    expect(settled(before.board)).toEqual(before.board);
    expect(tips[0]).toMatchObject({ type: "use", action: { type: power } });
    expect(colorsOf(after)).not.toBe(colorsOf(before));
    expect(after.result).toBe(null);
  }
});

test.each(POWERS.filter((power) => POWER_RULES[power].chance))(
  "the demonstration of %s varies",
  (power) => {
    expect(new Set(showings(power).map(({ after }) => colorsOf(after))).size).toBeGreaterThan(1);
  },
);

test.each([
  ["control-own", 0],
  ["control-opponent", 1],
])("the demonstration of %s ends with the drop that it steers", (power, seat) => {
  for (const { action, tips } of showings(power)) {
    expect(tips.at(-1)).toMatchObject({ type: "drop", seat, spent: action.col });
    expect(tips.at(-1).to[1]).toBe(action.col);
  }
});
