import type { Draw } from "../../../engine/dice";
import { refuse, type Refusal } from "../../../engine/game";
import { shuffled } from "../../../engine/shuffle";
import {
  blockAt,
  blocksOf,
  EMPTY,
  isBlock,
  linesOf,
  makeBoard,
  mapLine,
  mapLines,
  movesBetween,
  packed,
  rotated,
  sizeOf,
  withCell,
  type Axis,
  type Board,
  type Cell,
  type QuarterTurns,
} from "./board";
import { dropBlock, thenGravity, type Change } from "./falling";
import type { Edge, Power, RefusalCode } from "./names";
import type { State } from "./schemas";
import { ownerOf, withSide } from "./state";

/** The rows or columns chosen for a power, all on the board. A power reads as many as it takes. */
export type Lines = [number, number];

export interface PowerRule {
  target: { axis: Axis; count: 1 | 2 } | null;
  chance: boolean;
  play(state: State, lines: Lines, draw: Draw): Change | Refusal<RefusalCode>;
}

/** Whose block a power means, as the number of turns from the mover's. */
const OWN = 0;
const OPPONENT = 1;

export const POWER_RULES: Record<Power, PowerRule> = {
  "rotate-cw": rotate(1),
  "rotate-ccw": rotate(-1),
  "rotate-180": rotate(2),
  "pull-up-left": pullUp("start"),
  "pull-up-right": pullUp("end"),
  "swap-rows": swap("row"),
  "swap-cols": swap("col"),
  "intervene-own": intervene(OWN),
  "intervene-opponent": intervene(OPPONENT),
  "control-own": control(OWN),
  "control-opponent": control(OPPONENT),
  "pull-out-bottom": pullOut("bottom", "col", (board, col) => [board.length - 1, col]),
  "pull-out-top": pullOut("top", "col", (_, col) => [0, col]),
  "pull-out-left": pullOut("left", "row", (_, row) => [row, 0]),
  "pull-out-right": pullOut("right", "row", (board, row) => [row, sizeOf(board).cols - 1]),
  "shuffle-row": shuffleLine("row", shuffled),
  "shuffle-col": shuffleLine("col", (ids, draw) => [
    ...ids.filter((id) => !isBlock(id)),
    ...shuffled(ids.filter(isBlock), draw),
  ]),
  "shuffle-rows": shuffleAll((board, draw) => shuffled(board, draw)),
  "shuffle-cols": shuffleAll((board, draw) =>
    mapLines(board, "col", (cols) => shuffled(cols, draw)),
  ),
  "shuffle-board": shuffleAll((board, draw) => {
    const size = sizeOf(board);
    const ids = shuffled(board.flat(), draw);
    return makeBoard(size, (row, col) => ids[row * size.cols + col]!);
  }),
};

function rearrange(state: State, type: "slide" | "swap" | "shuffle", board: Board): Change {
  return thenGravity(state, board, { type, moves: movesBetween(state.board, board) });
}

function unlessIdle(before: State, change: Change): Change | Refusal<RefusalCode> {
  const moved = movesBetween(before.board, change.state.board).length > 0;
  return moved ? change : refuse("nothing-moves");
}

function rotate(quarterTurns: QuarterTurns): PowerRule {
  return {
    target: null,
    chance: false,
    play(state) {
      const board = rotated(state.board, quarterTurns);
      const moves = movesBetween(state.board, board);
      return thenGravity(state, board, { type: "rotate", quarterTurns, moves });
    },
  };
}

function pullUp(end: "start" | "end"): PowerRule {
  return {
    target: { axis: "row", count: 1 },
    chance: false,
    play(state, [row]) {
      const board = mapLine(state.board, "row", row, (ids) => packed(ids, end));
      return unlessIdle(state, rearrange(state, "slide", board));
    },
  };
}

function swap(axis: Axis): PowerRule {
  return {
    target: { axis, count: 2 },
    chance: false,
    play(state, [a, b]) {
      const board = mapLines(state.board, axis, (all) => all.with(a, all[b]!).with(b, all[a]!));
      return unlessIdle(state, rearrange(state, "swap", board));
    },
  };
}

function intervene(turnsAgo: number): PowerRule {
  return {
    target: null,
    chance: true,
    play(state, _, draw) {
      const id = state.turn - turnsAgo;
      const from = blocksOf(state.board).find((block) => block.id === id)?.cell;
      if (!from) return refuse("no-block");
      const board = withCell(state.board, from, EMPTY);
      const flattened = thenGravity(state, board, { type: "flatten", id, from });
      const dropped = dropBlock(flattened.state, id, draw);
      return { state: dropped.state, tips: [...flattened.tips, ...dropped.tips] };
    },
  };
}

function control(turnsAhead: number): PowerRule {
  return {
    target: { axis: "col", count: 1 },
    chance: false,
    play(state, [col]) {
      const seat = ownerOf(state, state.turn + turnsAhead);
      return {
        state: { ...state, control: withSide(state.control, seat, col) },
        tips: [{ type: "control", seat, col, replaced: state.control[seat] }],
      };
    },
  };
}

function pullOut(edge: Edge, axis: Axis, cellOf: (board: Board, line: number) => Cell): PowerRule {
  return {
    target: { axis, count: 1 },
    chance: false,
    play(state, [line]) {
      const from = cellOf(state.board, line);
      const id = blockAt(state.board, from);
      if (!isBlock(id)) return refuse("no-block");
      const board = withCell(state.board, from, EMPTY);
      return thenGravity(state, board, { type: "pull-out", id, from, edge });
    },
  };
}

function shuffleLine(axis: Axis, mix: (ids: number[], draw: Draw) => number[]): PowerRule {
  return {
    target: { axis, count: 1 },
    chance: true,
    play(state, [line], draw) {
      if (!linesOf(state.board, axis)[line]!.some(isBlock)) return refuse("no-block");
      const board = mapLine(state.board, axis, line, (ids) => mix(ids, draw));
      return rearrange(state, "shuffle", board);
    },
  };
}

function shuffleAll(mix: (board: Board, draw: Draw) => Board): PowerRule {
  return {
    target: null,
    chance: true,
    play: (state, _, draw) => rearrange(state, "shuffle", mix(state.board, draw)),
  };
}
