import { puzzleOfDay, PUZZLES, type Puzzle } from "@/lib/games/force-up/study/puzzles";

const DAY_MS = 86_400_000;
const DIFFICULTIES = [1, 2, 3];

/** The puzzles that take the same number of powers. */
export interface Shelf {
  powers: number;
  numbers: number[];
}

export const SHELVES: Shelf[] = DIFFICULTIES.map((powers) => ({
  powers,
  numbers: PUZZLES.filter(({ solution }) => solution.length === powers).map(({ number }) => number),
}));

/** It changes at midnight UTC, so that everyone has the same. */
export function todaysPuzzle(): Puzzle {
  return puzzleOfDay(Math.floor(Date.now() / DAY_MS));
}

/** Each puzzle has one address: "07" and "7.0" name none. */
export function puzzleNamed(name: string): Puzzle | undefined {
  return PUZZLES.find(({ number }) => String(number) === name);
}

/** The next on the same shelf, or the first on the next. */
export function numberAfter(number: number): number {
  const order = SHELVES.flatMap(({ numbers }) => numbers);
  return order[(order.indexOf(number) + 1) % order.length]!;
}
