import { isBlock, range, sizeOf, type Cell, type Size } from "./board";
import type { Side, State } from "./schemas";
import { ownerOf } from "./state";

/** The cells of a winning rectangle of `side`'s colour, upright or on its side. */
export function findRectangle(state: State, side: Side): Cell[] | null {
  const { rows, cols } = sizeOf(state.board);
  const shapes = [state.win, { rows: state.win.cols, cols: state.win.rows }];

  function isFilled(top: number, left: number, shape: Size): boolean {
    if (top + shape.rows > rows || left + shape.cols > cols) return false;
    for (let row = top; row < top + shape.rows; row++) {
      for (let col = left; col < left + shape.cols; col++) {
        const id = state.board[row]![col]!;
        if (!isBlock(id) || ownerOf(state, id) !== side) return false;
      }
    }
    return true;
  }

  for (let top = 0; top < rows; top++) {
    for (let left = 0; left < cols; left++) {
      for (const shape of shapes)
        if (isFilled(top, left, shape)) return cellsOf([top, left], shape);
    }
  }
  return null;
}

function cellsOf([top, left]: Cell, { rows, cols }: Size): Cell[] {
  return range(rows).flatMap((row) => range(cols).map((col): Cell => [top + row, left + col]));
}
