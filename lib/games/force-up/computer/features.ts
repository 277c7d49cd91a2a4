// Describes a position to the network, in terms that mean the same on every board. The numbers of
// the features are the rows of weights.json: after any change here, train it afresh.
import { POWERS } from "../rules/names";
import {
  BIT_COUNT,
  blocksIn,
  filled,
  heightOf,
  lowestBit,
  MAX_LINES,
  PLANE_WIDTH,
} from "./core/columns";
import { hasRoom, stack } from "./core/falling";
import { Position } from "./core/position";

/** A rectangle in the making, by the blocks that it lacks and the other colour's in its way. */
const MAX_LACKING = 4;
const MAX_IN_THE_WAY = 2;
const WINDOW_KINDS = MAX_LACKING * (MAX_IN_THE_WAY + 1);

// For each seat and each way that the rectangle can lie.
const WINDOWS = 0;
const COLUMNS_TO_GATHER = WINDOWS + WINDOW_KINDS;
const ROWS_TO_GATHER = COLUMNS_TO_GATHER + 2;
const PER_SHAPE = ROWS_TO_GATHER + 2;

// For each seat, the mover first.
const BLOCKS_LACKING = 2 * PER_SHAPE;
const SPARE_BLOCKS = BLOCKS_LACKING + 4;
const STACKED_PAIRS = SPARE_BLOCKS + 1;
const LEVEL_PAIRS = STACKED_PAIRS + 1;
const ON_TOP = LEVEL_PAIRS + 1;
const ON_FLOOR = ON_TOP + 1;
const STEERED = ON_FLOOR + 1;
const READY_POWERS = STEERED + 1;
const RESTING_POWERS = READY_POWERS + POWERS.length;
const PER_SEAT = RESTING_POWERS + POWERS.length;

const ALWAYS = 2 * PER_SEAT;
const NEARLY_FULL = ALWAYS + 1;
const FILL = NEARLY_FULL + 1;
const WIDTH = FILL + 1;
const EASE = WIDTH + 1;
const THIN = EASE + 1;
export const FEATURE_COUNT = THIN + 1;

/** The features that are not 0. */
export class Features {
  readonly numbers = new Int32Array(FEATURE_COUNT);
  readonly values = new Float64Array(FEATURE_COUNT);
  count = 0;

  add(feature: number, value: number): void {
    if (value === 0) return;
    this.numbers[this.count] = feature;
    this.values[this.count++] = value;
  }
}

const steered = new Position();
const windows = new Int32Array(2 * WINDOW_KINDS);
const slices = new Int32Array(MAX_LINES);

/** Describes a position in which the mover ends the turn. */
export function describe(actual: Position, features: Features): void {
  features.count = 0;
  const position = steered.copy(actual);
  const { columns, rows, cols, mover } = position;
  const { short, long } = position.terms;

  // A block that a control steers is as good as there. The opponent's falls first.
  for (let order = 1; order >= 0; order--) {
    const side = mover ^ order;
    if (!hasRoom(position, position.control(side))) continue;
    stack(position, side, position.control(side));
    features.add(order * PER_SEAT + STEERED, 1);
  }

  let blocks = 0;
  let usedLevels = 0;
  for (let col = 0; col < cols; col++) {
    blocks += heightOf(columns[col]!);
    usedLevels |= filled(columns[col]!);
  }
  features.add(ALWAYS, 1);
  features.add(NEARLY_FULL, 2 / (2 + rows * cols - blocks));
  features.add(FILL, blocks / (rows * cols));
  features.add(WIDTH, (cols - 6) / 3);
  features.add(EASE, 6 / (short * long) - 1);
  features.add(THIN, short === 1 ? 1 : 0);

  describeShape(position, short, long, BIT_COUNT[usedLevels]!, 0, features);
  if (short !== long)
    describeShape(position, long, short, BIT_COUNT[usedLevels]!, PER_SHAPE, features);
  for (let order = 0; order < 2; order++) {
    describeBlocks(position, mover ^ order, order * PER_SEAT, features);
    describePowers(position, mover ^ order, order * PER_SEAT, features);
  }
}

/** Slides a window over the board, counting both seats' blocks in one word. */
function describeShape(
  position: Position,
  tall: number,
  wide: number,
  height: number,
  offset: number,
  features: Features,
): void {
  const { columns, rows, cols, mover } = position;
  const area = tall * wide;
  const slice = (1 << tall) - 1;
  let mostColumns0 = 0;
  let mostColumns1 = 0;
  for (let level = 0; level < height && level + tall <= rows; level++) {
    let inWindow = 0;
    let columns0 = 0;
    let columns1 = 0;
    for (let col = 0; col < cols; col++) {
      const column = columns[col]! >> level;
      const count0 = BIT_COUNT[column & slice]!;
      const count1 = BIT_COUNT[(column >> PLANE_WIDTH) & slice]!;
      if (count0 === tall) columns0++;
      if (count1 === tall) columns1++;
      inWindow += slices[col] = count0 | (count1 << 8);
      if (col < wide - 1) continue;
      countWindow(0, area, inWindow & 255, inWindow >> 8);
      countWindow(1, area, inWindow >> 8, inWindow & 255);
      inWindow -= slices[col - wide + 1]!;
    }
    mostColumns0 = Math.max(mostColumns0, columns0);
    mostColumns1 = Math.max(mostColumns1, columns1);
  }

  for (let side = 0; side < 2; side++) {
    const first = (side ^ mover) * PER_SEAT + offset;
    for (let kind = 0; kind < WINDOW_KINDS; kind++) {
      const count = windows[side * WINDOW_KINDS + kind]!;
      if (count === 0) continue;
      features.add(first + WINDOWS + kind, Math.sqrt(count) / 2);
      windows[side * WINDOW_KINDS + kind] = 0;
    }
    // Whole columns or rows of a rectangle, which swaps could bring together.
    const columnsLacking = Math.max(0, wide - (side === 0 ? mostColumns0 : mostColumns1));
    if (columnsLacking < 2) features.add(first + COLUMNS_TO_GATHER + columnsLacking, 1);
    const rowsLacking = Math.max(0, tall - mostRows(position, side, wide));
    if (rowsLacking < 2) features.add(first + ROWS_TO_GATHER + rowsLacking, 1);
  }
}

function countWindow(side: number, area: number, own: number, others: number): void {
  const lacking = area - own;
  if (lacking > MAX_LACKING || own === 0) return;
  const kind = Math.max(0, lacking - 1) * (MAX_IN_THE_WAY + 1) + Math.min(others, MAX_IN_THE_WAY);
  // A rectangle that a steered block completes takes a kind that no other window can have.
  windows[side * WINDOW_KINDS + (lacking === 0 ? MAX_IN_THE_WAY : kind)]!++;
}

function mostRows({ columns, cols }: Position, side: number, wide: number): number {
  let most = 0;
  for (let left = 0; left + wide <= cols; left++) {
    let levels = columns[left]!;
    for (let col = 1; col < wide; col++) levels &= columns[left + col]!;
    most = Math.max(most, BIT_COUNT[blocksIn(levels, side)]!);
  }
  return most;
}

function describeBlocks(
  { columns, cols, terms }: Position,
  side: number,
  first: number,
  features: Features,
): void {
  let blocks = 0;
  let stackedPairs = 0;
  let levelPairs = 0;
  let onTop = 0;
  let onFloor = 0;
  for (let col = 0, onLeft = 0; col < cols; col++) {
    const own = blocksIn(columns[col]!, side);
    blocks += BIT_COUNT[own]!;
    stackedPairs += BIT_COUNT[own & (own >> 1)]!;
    levelPairs += BIT_COUNT[own & onLeft]!;
    if (own > blocksIn(columns[col]!, side ^ 1)) onTop++;
    onFloor += own & 1;
    onLeft = own;
  }
  const area = terms.short * terms.long;
  const lacking = area - blocks;
  if (lacking >= 0) features.add(first + BLOCKS_LACKING + Math.min(lacking, 3), 1);
  features.add(first + SPARE_BLOCKS, blocks / area - 1);
  features.add(first + STACKED_PAIRS, stackedPairs / area);
  features.add(first + LEVEL_PAIRS, levelPairs / area);
  features.add(first + ON_TOP, onTop / cols);
  features.add(first + ON_FLOOR, onFloor / cols);
}

function describePowers(position: Position, side: number, first: number, features: Features): void {
  for (let powers = position.terms.owned[side]!; powers !== 0; powers &= powers - 1) {
    const power = lowestBit(powers);
    const wait = position.wait(power);
    if (wait <= 1) features.add(first + READY_POWERS + power, 1);
    else features.add(first + RESTING_POWERS + power, 2 / wait);
  }
}
