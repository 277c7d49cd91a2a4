import { describe, expect, test } from "vitest";
import { cityDestroyer as rules } from "@/lib/games/city-destroyer";
import { ability, after, attempt, cityPosition, drawingOf, strike } from "../../kit/play/cities";
import { contextAt } from "../../kit/play/cities";
import solved from "./cases.json";

const METAL = "3333 3333 3333 3333";
const GAPS = "2222 2.22 22.2 2222";

describe("a plain strike", () => {
  test.each([
    ["columns", [0, 0], "1222 1.22 12.2 1222"],
    ["columns", [0, 2], "2212 2.12 22.2 2222"],
    ["columns", [3, 3], "2222 2.22 22.2 2221"],
    ["rows", [2, 0], "2222 2.22 11.2 2222"],
    ["rows", [3, 1], "2222 2.22 22.2 2111"],
  ])("along the %s from %j stops at an empty lot or the edge", (axis, from, left) => {
    expect(drawingOf(after(cityPosition(GAPS, { axis }), strike(...from)))).toBe(left);
  });

  test("runs on past the buildings that it fells, and counts them", () => {
    const state = after(cityPosition("11 21 11"), strike(0, 0));
    expect([drawingOf(state), state.felled, state.mover]).toEqual([".1 11 .1", [2, 0], 1]);
  });

  test("wins when it fells the last building", () => {
    const state = after(cityPosition("1 1"), strike(0, 0));
    expect(rules.outcome(state)).toEqual({ winners: [0], reason: "demolition" });
    expect([rules.toMove(state), attempt(state, strike(0, 0)).code]).toEqual([[], "game-over"]);
  });

  test.each([
    [strike(1, 1), "empty-lot"],
    [strike(-1, 0), "off-city"],
    [strike(0, 4), "off-city"],
    [ability(0, 0), "no-ability"],
    [strike(0, 0, { heavy: true }), "no-power-ups"],
    [{ type: "ready" }, "no-time-limit"],
    [{ type: "late" }, "not-late"],
  ])("%j is refused as %s", (action, code) => {
    expect(attempt(cityPosition(GAPS), action)).toEqual({ ok: false, code });
  });

  test("is refused out of turn", () => {
    expect(rules.apply(cityPosition(GAPS), 1, strike(0, 0), contextAt()).code).toBe(
      "not-your-turn",
    );
  });
});

test.each([
  ["zig-zag", "columns", METAL, [0, 1], "3233 3323 3233 3323"],
  ["zig-zag", "columns", METAL, [1, 3], "3333 3332 3323 3332"],
  ["zig-zag", "rows", METAL, [0, 0], "2323 3232 3333 3333"],
  ["zig-zag", "rows", METAL, [3, 1], "3333 3333 3323 3232"],
  ["zig-zag", "columns", GAPS, [0, 0], "1222 2.22 22.2 2222"],
  ["zig-zag", "columns", GAPS, [0, 1], "2122 2.12 21.2 2212"],
  ["explosion", "columns", METAL, [1, 1], "2223 2223 2223 3333"],
  ["explosion", "rows", METAL, [0, 0], "2233 2233 3333 3333"],
  ["explosion", "columns", GAPS, [3, 2], "2222 2.22 21.1 2111"],
  ["architect", "columns", GAPS, [2, 1], "22222 22.22 222.2 22222"],
  ["architect", "columns", METAL, [3, 0], "23333 23333 23333 23333"],
  ["architect", "rows", METAL, [3, 3], "3333 3333 3333 2222 3333"],
  ["mr-muscle", "columns", METAL, [1, 0], "3333 1333 2333 2333"],
  ["mr-muscle", "rows", GAPS, [2, 0], "2222 2.22 .1.2 2222"],
  ["mr-muscle", "rows", "1111 1111 1111", [0, 3], "111. 1111 1111"],
  ["ghost-town", "columns", METAL, [2, 1], "3333 3333 2123 2123"],
  ["ghost-town", "columns", METAL, [0, 3], "3321 3321 3321 3321"],
  ["ghost-town", "rows", GAPS, [2, 0], "2222 1.22 ...2 1122"],
  ["ghost-town", "rows", METAL, [0, 2], "3311 3322 3333 3333"],
  ["time-warp", "columns", METAL, [2, 3], "3333 3333 3332 3332"],
  ["duplicator", "rows", METAL, [3, 2], "3333 3333 3333 3322"],
  ["plague", "rows", METAL, [0, 0], "2222 3333 3333 3333"],
])("%s, along the %s of %s from %j", (monster, axis, city, from, left) => {
  const state = cityPosition(city, { monsters: [monster], axis });
  expect(drawingOf(after(state, ability(...from)))).toBe(left);
});

/** The mover's winning strikes, by trying everything on the plain rules. */
function winningStrikes(state, known = new Map()) {
  return rules.legalActions(state, state.mover).filter((action) => {
    const next = after(state, action);
    const key = next.mover + drawingOf(next);
    if (!known.has(key)) known.set(key, next.winner !== null || !winningStrikes(next, known)[0]);
    return known.get(key);
  });
}

describe.each(["columns", "rows"])("with the %s to move", (axis) => {
  test.each(solved.cases)("the winning strikes in $city are the solved ones", (one) => {
    const state = cityPosition(drawingOf(one), { axis });
    expect(winningStrikes(state).map(({ row, col }) => [row, col])).toEqual(one[axis]);
  });

  // The larger ones take the computer's solver, and are in its tests.
  const sizes = [1, 2, 3, 4].flatMap((rows) => [1, 2, 3, 4, 5].map((cols) => [rows, cols]));
  test.each(sizes.filter(([rows, cols]) => rows * cols <= 10))(
    "%i by %i of glass is lost only if the solved list says so",
    (rows, cols) => {
      const state = cityPosition(Array(rows).fill("1".repeat(cols)).join(" "), { axis });
      const lost = solved.fullGlass[axis].some((size) => `${size}` === `${[rows, cols]}`);
      expect(winningStrikes(state).length === 0).toBe(lost);
    },
  );
});
