import { readStored, useStored, writeStored } from "@/app/_ui/browser/use-stored";

const SOLVED_KEY = "force-up:puzzles-solved";

function numbersIn(stored: unknown): Set<number> {
  return new Set(Array.isArray(stored) ? stored : []);
}

/** The numbers of the puzzles that have been solved in this browser. */
export function useSolved(): Set<number> {
  return numbersIn(useStored(SOLVED_KEY)[0]);
}

export function markSolved(number: number): void {
  writeStored(SOLVED_KEY, [...numbersIn(readStored(SOLVED_KEY)).add(number)]);
}
