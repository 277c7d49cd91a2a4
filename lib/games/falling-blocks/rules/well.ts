import { ROTATIONS, type Offset, type Shape } from "./pieces";

export const ROWS = 18;
export const COLS = 10;

/** A piece that rotates as it appears can reach this far above the well. */
const HEADROOM = 2;
export const EMPTY = ".";
const EMPTY_ROW = EMPTY.repeat(COLS);

/** A text for each row, from the headroom down, with a shape's letter for each of its blocks. */
export type Well = readonly string[];

/** `row` and `col` are those of its centre cell. Row 0 is the well's top row. */
export interface Piece {
  shape: Shape;
  turns: number;
  row: number;
  col: number;
}

/** A well whose lowest rows are `rows`. */
export function wellOf(rows: readonly string[] = []): Well {
  return [...Array<string>(HEADROOM + ROWS - rows.length).fill(EMPTY_ROW), ...rows];
}

export function visibleRows(well: Well): string[] {
  return well.slice(HEADROOM);
}

export function newPiece(shape: Shape): Piece {
  return { shape, turns: 0, row: 0, col: COLS / 2 - 1 };
}

export function cellsOf({ shape, turns, row, col }: Piece): Offset[] {
  return ROTATIONS[shape][turns]!.map(([down, right]) => [row + down, col + right]);
}

export function fits(well: Well, { shape, turns, row, col }: Piece): boolean {
  return ROTATIONS[shape][turns]!.every(
    ([down, right]) => well[HEADROOM + row + down]?.[col + right] === EMPTY,
  );
}

/** Where a piece would land. */
export function landed(well: Well, piece: Piece): Piece {
  const lower = { ...piece };
  do lower.row++;
  while (fits(well, lower));
  lower.row--;
  return lower;
}

export function withPiece(well: Well, piece: Piece): Well {
  const rows = [...well];
  for (const [row, col] of cellsOf(piece)) {
    const line = rows[HEADROOM + row]!;
    rows[HEADROOM + row] = line.slice(0, col) + piece.shape + line.slice(col + 1);
  }
  return rows;
}

export function isFull(line: string): boolean {
  return !line.includes(EMPTY);
}

export function withoutFullRows(well: Well): Well {
  return wellOf(well.filter((line) => !isFull(line)));
}

/** A block lies in the top row, or above it. */
export function overflows(well: Well): boolean {
  return well.slice(0, HEADROOM + 1).some((line) => line !== EMPTY_ROW);
}
