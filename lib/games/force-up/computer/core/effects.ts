// What the powers do to the columns. Rows are named by their level, which is 0 at the bottom.
// Shuffles draw just as the plain rules do, so that both can be played on the same dice.
import {
  blocksIn,
  CELL,
  heightOf,
  lowestBit,
  MARK_SHIFT,
  MAX_LINES,
  settle,
  upsideDown,
  withCellsSwapped,
} from "./columns";
import { drop, latestColumn } from "./falling";
import type { Position } from "./position";
import type { Chance } from "./quick-dice";

const turned = new Int32Array(MAX_LINES);

/** Each row becomes a column, which is stacked from its future top block down. */
export function quarterTurn(position: Position, clockwise: boolean): void {
  const { columns, rows, cols } = position;
  for (let level = 0; level < rows; level++) turned[level] = 0;
  for (let step = 0; step < cols; step++) {
    let column = columns[clockwise ? step : cols - 1 - step]!;
    for (let level = 0, left = heightOf(column); level < left; level++, column >>= 1) {
      turned[level] = (turned[level]! << 1) | (column & CELL);
    }
  }
  for (let col = 0; col < rows; col++) columns[col] = turned[clockwise ? col : rows - 1 - col]!;
  position.rows = cols;
  position.cols = rows;
}

export function halfTurn({ columns, cols }: Position): void {
  for (let left = 0, right = cols - 1; left <= right; left++, right--) {
    const column = upsideDown(columns[left]!);
    columns[left] = upsideDown(columns[right]!);
    columns[right] = column;
  }
}

export function pullUp(position: Position, level: number, toLeft: boolean): void {
  const { columns, cols } = position;
  const step = toLeft ? 1 : -1;
  let goal = toLeft ? 0 : cols - 1;
  for (let col = goal; col >= 0 && col < cols; col += step) {
    const block = columns[col]! & (CELL << level);
    if (block === 0) continue;
    columns[col]! ^= block;
    columns[goal]! |= block;
    goal += step;
  }
  settleAll(position);
}

export function swapRows({ columns, cols }: Position, one: number, other: number): void {
  for (let col = 0; col < cols; col++)
    columns[col] = settle(withCellsSwapped(columns[col]!, one, other));
}

export function swapColumns({ columns }: Position, one: number, other: number): void {
  const column = columns[one]!;
  columns[one] = columns[other]!;
  columns[other] = column;
}

export function pullOut({ columns }: Position, col: number, level: number): void {
  columns[col] = settle(columns[col]! & ~(CELL << level));
}

export function intervene(position: Position, side: number, chance: Chance): void {
  const col = latestColumn(position, side);
  const column = position.columns[col]!;
  pullOut(position, col, lowestBit(blocksIn(column, side) & (column >> MARK_SHIFT)));
  drop(position, side, chance);
}

export function shuffleRow(position: Position, level: number, chance: Chance): void {
  for (let last = position.cols - 1; last > 0; last--) {
    swapCells(position.columns, last, level, chance.draw(last + 1), level);
  }
  settleAll(position);
}

export function shuffleColumn({ columns }: Position, col: number, chance: Chance): void {
  const top = heightOf(columns[col]!) - 1;
  for (let last = top; last > 0; last--) {
    columns[col] = withCellsSwapped(columns[col]!, top - last, top - chance.draw(last + 1));
  }
}

export function shuffleRows(position: Position, chance: Chance): void {
  const { columns, cols } = position;
  const top = position.rows - 1;
  for (let last = top; last > 0; last--) {
    const other = top - chance.draw(last + 1);
    for (let col = 0; col < cols; col++)
      columns[col] = withCellsSwapped(columns[col]!, top - last, other);
  }
  settleAll(position);
}

export function shuffleColumns(position: Position, chance: Chance): void {
  for (let last = position.cols - 1; last > 0; last--)
    swapColumns(position, last, chance.draw(last + 1));
}

export function shuffleBoard(position: Position, chance: Chance): void {
  const { columns, rows, cols } = position;
  for (let last = rows * cols - 1; last > 0; last--) {
    const other = chance.draw(last + 1);
    const lastRow = (last / cols) | 0;
    const otherRow = (other / cols) | 0;
    swapCells(
      columns,
      last - lastRow * cols,
      rows - 1 - lastRow,
      other - otherRow * cols,
      rows - 1 - otherRow,
    );
  }
  settleAll(position);
}

function swapCells(
  columns: Int32Array,
  col: number,
  level: number,
  otherCol: number,
  otherLevel: number,
): void {
  const differing = ((columns[col]! >> level) ^ (columns[otherCol]! >> otherLevel)) & CELL;
  columns[col]! ^= differing << level;
  columns[otherCol]! ^= differing << otherLevel;
}

function settleAll({ columns, cols }: Position): void {
  for (let col = 0; col < cols; col++) columns[col] = settle(columns[col]!);
}
