import { BIT_COUNT, blocksIn, BOTH_SEATS } from "./columns";
import type { Position } from "./position";

// How a game stands, for the mover.
export const OPEN = 0;
export const WON = 1;
export const LOST = 2;
export const DRAWN = 3;
export type Verdict = typeof OPEN | typeof WON | typeof LOST | typeof DRAWN;

/** What a game that is over is worth to the mover. */
export function scoreOf(verdict: Verdict): number {
  return verdict === DRAWN ? 0.5 : verdict === WON ? 1 : 0;
}

/** Looks for both seats' rectangles, upright and lying, in one pass. The mover's wins a tie. */
export function judge(position: Position): Verdict {
  const { columns, cols } = position;
  const { short, long } = position.terms;
  let corners = 0;
  for (let left = 0; left + short <= cols; left++) {
    let square = columns[left]! & BOTH_SEATS;
    for (let col = 1; col < short; col++) square &= columns[left + col]!;
    for (let row = 1; row < short; row++) square &= square >> 1;
    // Both shapes begin with a square, and most places have none.
    if (square === 0) continue;

    let upright = square;
    for (let row = short; row < long; row++) upright &= upright >> 1;
    corners |= upright;
    if (left + long > cols) continue;

    let lying = BOTH_SEATS;
    for (let col = 0; col < long; col++) lying &= columns[left + col]!;
    for (let row = 1; row < short; row++) lying &= lying >> 1;
    corners |= lying;
  }
  if (corners === 0) return OPEN;
  return blocksIn(corners, position.mover) ? WON : LOST;
}

/** No power adds a block, so with too few of them there is no win to look for. */
export function hasBlocksToWin(position: Position): boolean {
  let blocks = 0;
  for (let col = 0; col < position.cols; col++) {
    blocks += BIT_COUNT[blocksIn(position.columns[col]!, position.mover)]!;
  }
  return blocks >= position.terms.short * position.terms.long;
}
