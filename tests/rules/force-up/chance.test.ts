import { expect, test } from "vitest";
import {
  after,
  attempt,
  board,
  cellOf,
  contextOf,
  END_TURN,
  position,
  started,
} from "../../kit/play/boards";
import { expectEven } from "../../kit/play/evenness";
import { boardAfterTip } from "../../kit/play/tip-interpreter";

/** No rectangle of this size fits, so no result gets in the way. */
const NO_WIN = { win: { rows: 9, cols: 9 } };

test.each([
  {
    name: "a drop is even among the columns with room",
    blocks: board(". 3 . . .", ". 2 . . .", ". 1 . . ."),
    action: END_TURN,
    outcomes: 4,
  },
  {
    name: "an intervene's second fall is even among the columns with room",
    blocks: board(". 3 . .", ". 2 . .", ". 1 . 4"),
    action: { type: "intervene-own" },
    outcomes: 3,
  },
  {
    name: "shuffle-row is even over the row's cells, empty ones too",
    blocks: board(". . . .", ". . . .", "1 2 . 3"),
    action: { type: "shuffle-row", row: 2 },
    outcomes: 4 * 3 * 2,
  },
  {
    name: "shuffle-col is even over the column's blocks",
    blocks: board(". . .", "4 . .", "3 . .", "2 . .", "1 5 ."),
    action: { type: "shuffle-col", col: 0 },
    outcomes: 4 * 3 * 2,
  },
  {
    name: "shuffle-rows is even over the orders of whole rows",
    blocks: board("7 8 .", "5 6 .", "3 4 .", "1 2 ."),
    action: { type: "shuffle-rows" },
    outcomes: 4 * 3 * 2,
  },
  {
    name: "shuffle-cols is even over the orders of whole columns",
    blocks: board(". . . .", "4 5 . .", "1 2 . 3"),
    action: { type: "shuffle-cols" },
    outcomes: 4 * 3 * 2,
  },
])("$name", ({ blocks, action, outcomes }) => {
  const state = position(blocks, NO_WIN);
  expectEven(outcomes, (seed) => after(state, [action], contextOf(seed)).board);
});

test("shuffle-board is even over all cells, empty ones too", () => {
  const state = position(board(". . .", ". . .", "1 2 ."), NO_WIN);
  // Gravity hides where a block was put, so the cells are read from the tip.
  expectEven(9 * 8, (seed) => {
    const { tips } = attempt(state, { type: "shuffle-board" }, contextOf(seed));
    return boardAfterTip(
      state.board,
      tips.find((tip) => tip.type === "shuffle"),
    );
  });
});

test("chance favours neither seat for the first move", () => {
  expectEven(2, (seed) => started({ first: "random" }, contextOf(seed)).first);
});

test("one turn's drop says nothing about the next", () => {
  expectEven(5 * 5, (seed) => {
    const context = contextOf(seed);
    const state = after(started({}, context), [END_TURN], context);
    return [1, 2].map((id) => cellOf(state.board, id)[1]);
  });
});

test("an extra step with chance does not change a later draw", () => {
  const state = position(board(". . . . .", ". . . . .", ". . . . .", "1 2 . . 3"), NO_WIN);
  const detour = [
    { type: "shuffle-cols" },
    { type: "intervene-own" },
    { type: "shuffle-row", row: 3 },
  ];
  for (let seed = 0; seed < 50; seed++) {
    const dropAfter = (actions) =>
      cellOf(after(state, [...actions, END_TURN], contextOf(seed)).board, 4)[1];
    expect(dropAfter(detour)).toBe(dropAfter([]));
  }
});
