// A column is one word with three planes of nine bits, in which bit 0 is the bottom row: seat 0's
// blocks, seat 1's, and a mark on each seat's latest block. An empty bit parts the planes, so one
// shift or mask works on all three.

export const MAX_LINES = 9;
export const PLANE_WIDTH = MAX_LINES + 1;
const PLANE = (1 << MAX_LINES) - 1;
export const MARK_SHIFT = 2 * PLANE_WIDTH;

/** The bottom cell in all three planes. */
export const CELL = 1 | (1 << PLANE_WIDTH) | (1 << MARK_SHIFT);
export const BOTH_SEATS = PLANE | (PLANE << PLANE_WIDTH);

/** How many bits are set in each value of one plane. */
export const BIT_COUNT = new Uint8Array(PLANE + 1);
const MIRRORED = new Uint16Array(PLANE + 1);
for (let bits = 1; bits <= PLANE; bits++) {
  BIT_COUNT[bits] = BIT_COUNT[bits >> 1]! + (bits & 1);
  MIRRORED[bits] = (MIRRORED[bits >> 1]! >> 1) | ((bits & 1) << (MAX_LINES - 1));
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function blocksIn(column: number, side: number): number {
  return (column >> (side * PLANE_WIDTH)) & PLANE;
}

export function filled(column: number): number {
  return (column | (column >> PLANE_WIDTH)) & PLANE;
}

export function heightOf(column: number): number {
  return 32 - Math.clz32(filled(column));
}

/** Gravity: closes the lowest gap until there is none. */
export function settle(column: number): number {
  for (let cells = filled(column); cells & (cells + 1); cells = filled(column)) {
    const below = Math.imul(cells & ~(cells + 1), CELL);
    column = (column & below) | ((column & ~below) >> 1);
  }
  return column;
}

/** A settled column turned over, and settled again. */
export function upsideDown(column: number): number {
  const mirrored =
    MIRRORED[column & PLANE]! |
    (MIRRORED[(column >> PLANE_WIDTH) & PLANE]! << PLANE_WIDTH) |
    (MIRRORED[column >> MARK_SHIFT]! << MARK_SHIFT);
  return mirrored >> (MAX_LINES - heightOf(column));
}

export function withCellsSwapped(column: number, one: number, other: number): number {
  const differing = ((column >> one) ^ (column >> other)) & CELL;
  return column ^ (differing << one) ^ (differing << other);
}
