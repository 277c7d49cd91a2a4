import { blockAt, blocksOf, isBlock, range, type Cell, type Size } from "./board";
import type { Side, State } from "./schemas";
import { ownerOf } from "./state";

/** The cells of a winning rectangle of `side`'s colour, upright or on its side. */
export function findRectangle(state: State, side: Side): Cell[] | null {
  const owns = (cell: Cell): boolean => {
    const id = blockAt(state.board, cell);
    return isBlock(id) && ownerOf(state, id) === side;
  };
  const shapes = [state.win, { rows: state.win.cols, cols: state.win.rows }];
  for (const { cell: corner } of blocksOf(state.board)) {
    if (!owns(corner)) continue;
    const found = shapes.map((shape) => cellsOf(corner, shape)).find((cells) => cells.every(owns));
    if (found) return found;
  }
  return null;
}

function cellsOf([top, left]: Cell, { rows, cols }: Size): Cell[] {
  return range(rows).flatMap((row) => range(cols).map((col): Cell => [top + row, left + col]));
}
