import { blocksIn, filled, heightOf, MARK_SHIFT, PLANE_WIDTH } from "./columns";
import type { Position } from "./position";
import type { Chance } from "./quick-dice";
import { DRAWN, judge, type Verdict } from "./rectangles";

export function hasRoom(position: Position, col: number): boolean {
  return (
    col >= 0 && col < position.cols && filled(position.columns[col]!) >> (position.rows - 1) === 0
  );
}

export function openColumns(position: Position): number {
  let open = 0;
  for (let col = 0; col < position.cols; col++) if (hasRoom(position, col)) open++;
  return open;
}

/** Puts a seat's block on top of a column, as its latest. */
export function stack(position: Position, side: number, col: number): void {
  const block = (1 << (side * PLANE_WIDTH)) | (1 << MARK_SHIFT);
  position.columns[col]! |= block << heightOf(position.columns[col]!);
}

/** Drops a seat's block on a board with room, and spends its control. */
export function drop(position: Position, side: number, chance: Chance): void {
  let col = position.control(side);
  position.setControl(side, -1);
  if (!hasRoom(position, col)) {
    let skipped = chance.draw(openColumns(position));
    for (col = 0; !hasRoom(position, col) || skipped-- > 0;) col++;
  }
  stack(position, side, col);
}

/** The column of a seat's latest block, or -1 if it is gone. */
export function latestColumn({ columns, cols }: Position, side: number): number {
  for (let col = 0; col < cols; col++) {
    if (blocksIn(columns[col]!, side) & (columns[col]! >> MARK_SHIFT)) return col;
  }
  return -1;
}

/** Ends the turn and drops the next block. The verdict is for the new mover. */
export function endTurn(position: Position, chance: Chance): Verdict {
  const { columns, cols, rows } = position;
  const side = position.mover ^ 1;
  let topRow = 1 << (rows - 1);
  for (let col = 0; col < cols; col++) topRow &= filled(columns[col]!);
  if (topRow) return DRAWN;

  for (let col = 0; col < cols; col++)
    columns[col]! &= ~(blocksIn(columns[col]!, side) << MARK_SHIFT);
  position.passTurn();
  drop(position, side, chance);
  return judge(position);
}
