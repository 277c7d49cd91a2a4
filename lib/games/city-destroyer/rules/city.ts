/** Row and column, counted from 0 at the top left. */
export type Cell = [number, number];

/** A number for each lot, top row first. */
export type City = number[][];

/** The lines along which a player strikes: down the columns, or right along the rows. */
export type Axis = "columns" | "rows";

export function sizeOf(city: City): { rows: number; cols: number } {
  return { rows: city.length, cols: city[0]?.length ?? 0 };
}

export function isLot(city: City, [row, col]: Cell): boolean {
  return city[row]?.[col] !== undefined;
}

export function stands(city: City, [row, col]: Cell): boolean {
  return (city[row]?.[col] ?? 0) > 0;
}

/** In reading order. */
export function buildingsOf(city: City): Cell[] {
  return city.flatMap((lots, row) =>
    lots.flatMap((hits, col): Cell[] => (hits > 0 ? [[row, col]] : [])),
  );
}

/** The cell `ahead` lots along a strike from `from`, and `aside` lines to its right or below it. */
export function shifted([row, col]: Cell, axis: Axis, ahead: number, aside = 0): Cell {
  return axis === "columns" ? [row + ahead, col + aside] : [row + aside, col + ahead];
}

/** The city with a new column or row of `value` before line number `line`. */
export function withLine(city: City, axis: Axis, line: number, value: number): City {
  if (axis === "columns") return city.map((lots) => lots.toSpliced(line, 0, value));
  return city.toSpliced(line, 0, Array<number>(sizeOf(city).cols).fill(value));
}

/** Reads rows of digits, such as "1.23", in which a dot is an empty lot. */
export function drawnCity(rows: readonly string[]): City {
  return rows.map((row) => Array.from(row, (lot) => Number(lot) || 0));
}

/** A column's letter and a row's number, such as "C2". */
export function lotName([row, col]: Cell): string {
  return `${String.fromCharCode(65 + col)}${row + 1}`;
}
