import type { PowerAction, State } from "../rules/schemas";
import stored from "./puzzles.json" with { type: "json" };

/** A position that seat 0 can win in this turn. None of its powers uses chance. */
export interface Puzzle {
  /** Counted from 1. */
  number: number;
  state: State;
  /** A shortest way to win: one to three powers. Any other way counts too. */
  solution: PowerAction[];
}

/** Every puzzle in order, as `npm run puzzles` found them. They are too many for a browser's bundle. */
export const PUZZLES = stored as unknown as Puzzle[];

/** `day` counts the days since 1970. */
export function puzzleOfDay(day: number): Puzzle {
  return PUZZLES[day % PUZZLES.length]!;
}
