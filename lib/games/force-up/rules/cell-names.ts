import type { Axis, Cell } from "./board";

/** People count rows from 1 and letter the columns. */
export function lineName(axis: Axis, index: number): string {
  return axis === "row" ? String(index + 1) : String.fromCharCode("A".charCodeAt(0) + index);
}

export function cellName([row, col]: Cell): string {
  return lineName("col", col) + lineName("row", row);
}
