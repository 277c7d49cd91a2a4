import { expect, test } from "vitest";
import { forceUp } from "@/lib/games/force-up";
import { Position } from "@/lib/games/force-up/computer/core/position";
import { shortestWin } from "@/lib/games/force-up/computer/solver";
import { POWER_RULES } from "@/lib/games/force-up/rules/powers";
import { findRectangle } from "@/lib/games/force-up/rules/rectangle";
import { puzzleOfDay, PUZZLES } from "@/lib/games/force-up/study/puzzles";
import { after } from "../../kit/play/boards";

const numbersOf = (puzzles) => puzzles.map(({ number }) => number);

test("there is a different puzzle for each day of a year, in all three lengths", () => {
  const year = Array.from({ length: 366 }, (_, day) => puzzleOfDay(20_000 + day));
  expect(new Set(year.map(({ state }) => JSON.stringify(state.board))).size).toBe(366);
  expect(new Set(year.map(({ solution }) => solution.length))).toEqual(new Set([1, 2, 3]));
  expect(numbersOf(PUZZLES)).toEqual(PUZZLES.map((_, index) => index + 1));
});

test("every puzzle is an open position in which seat 0 moves, with no power of chance", () => {
  const isSound = ({ state }) =>
    forceUp.load(state, forceUp.version) &&
    forceUp.toMove(state)[0] === 0 &&
    !findRectangle(state, 0) &&
    !findRectangle(state, 1) &&
    !state.powers[0].some((power) => POWER_RULES[power].chance);
  expect(numbersOf(PUZZLES.filter((puzzle) => !isSound(puzzle)))).toEqual([]);
});

test("every puzzle's solution wins under the plain rules", () => {
  const failing = PUZZLES.filter(
    ({ state, solution }) => after(state, solution).result?.winner !== 0,
  );
  expect(numbersOf(failing)).toEqual([]);
});

test("no puzzle has a shorter solution than its own", () => {
  const shorter = PUZZLES.filter(({ state, solution }) =>
    shortestWin(Position.of(state), solution.length - 1),
  );
  expect(numbersOf(shorter)).toEqual([]);
});
