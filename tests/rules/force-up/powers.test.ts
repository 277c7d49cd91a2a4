import { describe, expect, test } from "vitest";
import { POWERS } from "@/lib/games/force-up/rules/names";
import {
  after,
  attempt,
  board,
  cellOf,
  contextOf,
  END_TURN,
  position,
} from "../../kit/play/boards";

const WIDE = board(". 5 . . .", ". 4 . . .", "1 2 . . 3");

/** Every column that block `id` ends in after `actions`, over many seeds. */
function landings(state, actions, id) {
  const cols = Array.from(
    { length: 60 },
    (_, seed) => cellOf(after(state, actions, contextOf(seed)).board, id)[1],
  );
  return [...new Set(cols)].sort();
}

describe("control", () => {
  const own = (col) => ({ type: "control-own", col });
  const theirs = (col) => ({ type: "control-opponent", col });

  test("steers that player's next drop, and is spent by it", () => {
    const actions = [own(2), theirs(3), END_TURN];
    expect(after(position(WIDE), actions).control).toEqual([2, null]);
    expect(landings(position(WIDE), actions, 6)).toEqual([3]);
    expect(landings(position(WIDE), [...actions, END_TURN], 7)).toEqual([2]);
    expect(after(position(WIDE), [...actions, END_TURN]).control).toEqual([null, null]);
  });

  test("is overwritten by a later one, whoever sets that", () => {
    const actions = [own(2), theirs(0), END_TURN, theirs(3), END_TURN];
    const state = after(position(WIDE), actions.slice(0, 3));
    // Both seats hold every power here, so the second seat's must be made ready.
    expect(landings({ ...state, readyOn: {} }, actions.slice(3), 7)).toEqual([3]);
  });

  test("of a full column lets the block fall at random, and is spent", () => {
    const actions = [theirs(1), END_TURN];
    expect(landings(position(WIDE), actions, 6)).toEqual([0, 2, 3, 4]);
    expect(after(position(WIDE), actions).control).toEqual([null, null]);
  });

  test("of a column that a rotation took away lets the block fall at random", () => {
    const actions = [theirs(4), { type: "rotate-cw" }, END_TURN];
    expect(landings(position(WIDE), actions, 6)).toEqual([0, 1, 2]);
    expect(after(position(WIDE), actions).control).toEqual([null, null]);
  });

  test.each([{ type: "rotate-180" }, { type: "swap-cols", cols: [0, 4] }])(
    "does not follow $type",
    (action) => {
      expect(landings(position(WIDE), [theirs(0), action, END_TURN], 6)).toEqual([0]);
    },
  );

  test("is spent by an intervene, so the next drop is free again", () => {
    const actions = [theirs(3), { type: "intervene-opponent" }];
    expect(landings(position(WIDE), actions, 4)).toEqual([3]);
    expect(landings(position(WIDE), [...actions, END_TURN], 6)).toEqual([0, 1, 2, 3, 4]);
  });
});

describe("intervene", () => {
  test("lets the stack settle before the block falls again", () => {
    const state = position(WIDE, { control: [null, 1] });
    const { state: next, tips } = attempt(state, { type: "intervene-opponent" });
    expect(next.board).toEqual(board(". 4 . . .", ". 5 . . .", "1 2 . . 3"));
    expect(tips.map((tip) => tip.type)).toEqual(["use", "flatten", "gravity", "drop"]);
  });

  test("finds the block wherever it has moved to", () => {
    const actions = [{ type: "swap-rows", rows: [0, 2] }, { type: "intervene-own" }];
    const state = after(position(WIDE, { control: [2, null] }), actions);
    expect(state.board).toEqual(board(". . . . .", ". 2 . . .", "1 4 5 . 3"));
  });

  test("drops into any column, the one that it has just opened included", () => {
    expect(landings(position(WIDE), [{ type: "intervene-own" }], 5)).toEqual([0, 1, 2, 3, 4]);
  });

  test("is refused before the opponent has dropped a block", () => {
    const state = position(board(". . .", ". . .", "1 . ."));
    expect(attempt(state, { type: "intervene-opponent" }).code).toBe("no-block");
  });

  test("does not fall back on an older block when the last was pulled out", () => {
    const state = after(position(WIDE), [{ type: "pull-out-top", col: 1 }]);
    expect(attempt(state, { type: "intervene-own" }).code).toBe("no-block");
  });
});

describe("targets", () => {
  const BY_ROW = "pull-up-left pull-up-right pull-out-left pull-out-right shuffle-row".split(" ");
  const BY_COL = "control-own control-opponent pull-out-bottom pull-out-top shuffle-col".split(" ");
  const aimedAt = (row, col) => [
    ...BY_ROW.map((type) => ({ type, row })),
    ...BY_COL.map((type) => ({ type, col })),
    { type: "swap-rows", rows: [2, row] },
    { type: "swap-cols", cols: [col, 0] },
  ];

  test.each([
    [3, 5],
    [-1, -1],
    [2 ** 40, 2 ** 40],
  ])("row %i and column %i are outside a 3×5 board", (row, col) => {
    const codes = aimedAt(row, col).map((action) => attempt(position(WIDE), action).code);
    expect(codes).toEqual(Array(12).fill("outside-board"));
  });

  test("count on the board as it stands after a quarter turn", () => {
    const tall = after(position(WIDE), [{ type: "rotate-cw" }]);
    expect(attempt(tall, { type: "shuffle-row", row: 4 }).ok).toBe(true);
    expect(attempt(tall, { type: "control-own", col: 3 }).code).toBe("outside-board");
  });

  test.each([
    ["a line swapped with itself", { type: "swap-cols", cols: [1, 1] }, "nothing-moves"],
    ["two empty columns", { type: "swap-cols", cols: [2, 3] }, "nothing-moves"],
    ["an empty column to shuffle", { type: "shuffle-col", col: 2 }, "no-block"],
    ["an empty cell at the right edge", { type: "pull-out-right", row: 1 }, "no-block"],
  ])("may not be %s", (_, action, code) => {
    expect(attempt(position(WIDE), action)).toEqual({ ok: false, code });
  });
});

test("the shuffles and the intervenes are final, and no other power is", () => {
  const state = position(board(". 5 . .", ". 4 . .", "1 2 . 3"));
  const aims = { row: 2, col: 1, rows: [0, 2], cols: [0, 1] };
  const finals = POWERS.map((type) => [type, attempt(state, { type, ...aimOf(type) }).final]);
  expect(finals).toEqual(POWERS.map((type) => [type, /^(shuffle|intervene)/.test(type)]));

  function aimOf(type) {
    if (type.startsWith("swap")) return { [type.slice(5)]: aims[type.slice(5)] };
    if (/(left|right|-row)$/.test(type)) return { row: aims.row };
    return /^control|(top|bottom|-col)$/.test(type) ? { col: aims.col } : {};
  }
});
