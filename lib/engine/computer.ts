// What a game's computer player offers, and how its thinking is rationed. The caller holds the clock.

export const LEVELS = [1, 2, 3, 4] as const;
export type Level = (typeof LEVELS)[number];

/** What the computer may spend on a whole turn. */
export const TURN_MS = 1000;

/** Thinking that can be stopped after any step. */
export interface Search<Result> {
  /** Thinks for a moment, and returns how many nodes that took: 0 once there is no more to find. */
  step(): number;
  /** The best answer so far. There is one from the first step on. */
  best(): Result;
}

const FIRST_SHARE = 0.6;

/**
 * The share of a turn's budget for the search after `earlier` others. Chance splits a turn into
 * any number of searches, and these shares never add up to more than the whole.
 */
export function shareOfTurn(earlier: number): number {
  return FIRST_SHARE * (1 - FIRST_SHARE) ** earlier;
}

/** Runs a search until it ends or `isSpent` says so. */
export function think<Result>(search: Search<Result>, isSpent: (nodes: number) => boolean): Result {
  let nodes = 0;
  let more = search.step();
  while (more > 0 && !isSpent((nodes += more))) more = search.step();
  return search.best();
}
