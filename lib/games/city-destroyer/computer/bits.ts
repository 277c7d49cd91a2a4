// A row of the city is one word of three layers: the lots with at least one, two and three hits left.
import { MOST_LINES } from "../rules/state";

export const LAYER = MOST_LINES;
export const LOTS = (1 << LAYER) - 1;
const EVERY_LAYER = 1 | (1 << LAYER) | (1 << (2 * LAYER));

/** The bits of a building in column 0. */
export function tower(hits: number): number {
  return EVERY_LAYER & ((1 << (hits * LAYER)) - 1);
}

export function hitsAt(row: number, col: number): number {
  return ((row >> col) & 1) + ((row >> (col + LAYER)) & 1) + ((row >> (col + 2 * LAYER)) & 1);
}

/** The row with one hit taken off each of `lots`. */
export function hit(row: number, lots: number): number {
  const struck = (lots & LOTS) * EVERY_LAYER;
  return (row & ~struck) | ((row >> LAYER) & struck);
}

/** The unbroken run of buildings from `col` to the right. */
export function runFrom(row: number, col: number): number {
  const standing = row & LOTS;
  return standing & ~(standing + (1 << col));
}

/** Each building's layers that its neighbour on the right has too. */
export function sharedWithRight(row: number): number {
  return row & (row >> 1) & ((LOTS >> 1) * EVERY_LAYER);
}

/** The row with an empty lot before `col`. */
export function parted(row: number, col: number): number {
  const left = ((1 << col) - 1) * EVERY_LAYER;
  return (row & left) | ((row & ~left) << 1);
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

export function bitCount(word: number): number {
  const pairs = word - ((word >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
