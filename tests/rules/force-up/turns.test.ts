import { describe, expect, test } from "vitest";
import { forceUp } from "@/lib/games/force-up";
import { POWERS } from "@/lib/games/force-up/rules/names";
import {
  after,
  attempt,
  board,
  contextOf,
  END_TURN,
  position,
  started,
} from "../../kit/play/boards";

/** Nobody can own 25 blocks within the turns that these tests play. */
const ROOMY = { board: { rows: 9, cols: 9 }, win: { rows: 5, cols: 5 }, first: 0 };
const pick = (power) => ({ type: "pick", power });

describe("a turn", () => {
  test("opens with the drop of a block whose id is the turn's number", () => {
    const { state, tips } = attempt(started({ first: 1 }), END_TURN);
    expect(state.turn).toBe(2);
    expect(forceUp.toMove(state)).toEqual([0]);
    expect(tips).toMatchObject([{ type: "turn" }, { type: "drop", id: 2, seat: 0 }]);
  });

  test("belongs to the mover alone", () => {
    const result = forceUp.apply(started({ first: 0 }), 1, END_TURN, contextOf());
    expect(result).toEqual({ ok: false, code: "not-your-turn" });
  });

  test("cannot use the opponent's power, or one that nobody has", () => {
    for (const type of ["shuffle-board", "rotate-cw"]) {
      expect(attempt(started({ first: 0 }), { type }).code).toBe("not-your-power");
    }
  });
});

describe("cooldown", () => {
  test.each([
    [3, 2],
    [4, 2],
    [5, 3],
    [6, 3],
    [7, 4],
    [8, 4],
    [9, 5],
    [10, 5],
  ])("with %i powers each, a power sits out %i of its owner's turns", (each, cooldown) => {
    const powers = [POWERS.slice(0, each), POWERS.slice(-each)];
    const use = { type: "rotate-cw" };
    let state = after(started({ ...ROOMY, powers }), [use]);
    const answers = [];
    for (let turn = 0; turn <= cooldown; turn++) {
      answers.push(attempt(state, use).code);
      state = after(state, [END_TURN, END_TURN]);
    }
    expect(answers).toEqual(Array(cooldown + 1).fill("cooling-down"));
    expect(attempt(state, use).ok).toBe(true);
  });

  test("a shuffle that changes nothing still costs it", () => {
    const state = position(board(". . .", ". . .", "1 . ."));
    const shuffle = { type: "shuffle-col", col: 0 };
    const shuffled = after(state, [shuffle]);
    expect(shuffled.board).toEqual(state.board);
    expect(attempt(shuffled, shuffle).code).toBe("cooling-down");
  });

  test("a refused power costs none, and changes nothing", () => {
    const state = position(board(". . .", ". . .", "1 . ."));
    const before = structuredClone(state);
    expect(attempt(state, { type: "pull-out-bottom", col: 1 }).ok).toBe(false);
    expect(state).toEqual(before);
    expect(attempt(state, { type: "pull-out-bottom", col: 0 }).ok).toBe(true);
  });
});

describe("a draft", () => {
  const draft = (first = 0) => started({ ...ROOMY, draft: 3, first });

  test.each([0, 1])(
    "starts with the second mover and alternates, when seat %i is first",
    (first) => {
      const pickers = [0, 1, 2, 3, 4, 5].flatMap((picks) =>
        forceUp.toMove(after(draft(first), POWERS.slice(0, picks).map(pick))),
      );
      expect(pickers).toEqual([1 - first, first, 1 - first, first, 1 - first, first]);
    },
  );

  test("ends with the first drop, which cannot be taken back", () => {
    const almost = after(draft(), POWERS.slice(0, 5).map(pick));
    expect(almost.board.flat()).not.toContain(1);
    const { state, final } = attempt(almost, pick(POWERS[5]));
    expect(final).toBe(true);
    expect(state.powers).toEqual([1, 0].map((at) => [POWERS[at], POWERS[at + 2], POWERS[at + 4]]));
    expect(state.board.at(-1)).toContain(1);
    expect(forceUp.toMove(state)).toEqual([0]);
  });

  test("gives each power out once", () => {
    expect(attempt(after(draft(), [pick("swap-rows")]), pick("swap-rows")).code).toBe(
      "power-taken",
    );
  });

  test("allows nothing but picks, and no pick follows it", () => {
    const state = after(draft(), [pick("rotate-cw"), pick("rotate-ccw")]);
    expect(attempt(state, { type: "rotate-cw" }).code).toBe("still-drafting");
    expect(attempt(state, END_TURN).code).toBe("still-drafting");
    expect(attempt(started({}), pick("rotate-cw")).code).toBe("not-drafting");
  });
});

describe("the result", () => {
  const FULL = board("7 8 9", "4 5 6", "1 2 3");

  test("a drop that completes a rectangle wins at once", () => {
    const state = position(board(". . .", "5 . 6", "1 3 2"), { control: [1, null] });
    const { state: won, tips } = attempt(state, END_TURN);
    expect(won.board).toEqual(board(". . .", "5 7 6", "1 3 2"));
    expect(forceUp.outcome(won)).toEqual({ winners: [0], reason: "rectangle" });
    expect(tips.at(-1)).toEqual({
      type: "win",
      seat: 0,
      cells: [
        [1, 0],
        [1, 1],
        [2, 0],
        [2, 1],
      ],
    });
  });

  test.each([
    { first: 0, turn: 9, mover: 0 },
    { first: 0, turn: 10, mover: 1 },
    { first: 1, turn: 9, mover: 1 },
    { first: 1, turn: 10, mover: 0 },
  ])("a tie goes to the mover: seat $mover in turn $turn", ({ first, turn, mover }) => {
    const state = position(board(". . . .", "5 6 7 8", "1 2 3 4"), { first, turn });
    const tied = after(state, [{ type: "swap-cols", cols: [1, 2] }]);
    expect(forceUp.outcome(tied).winners).toEqual([mover]);
  });

  test("a rectangle that stands only until gravity settles wins nothing", () => {
    const state = position(board("7 . 9 11", "2 . 4 6", "1 8 3 10"), { win: { rows: 1, cols: 3 } });
    const pulled = after(state, [{ type: "pull-up-left", row: 0 }]);
    expect(pulled.board).toEqual(board("7 . 11 .", "2 9 4 6", "1 8 3 10"));
    expect(forceUp.outcome(pulled)).toBeNull();
  });

  test("a full board is drawn only when the mover ends the turn", () => {
    const turned = after(position(FULL), [{ type: "rotate-180" }]);
    expect(forceUp.outcome(turned)).toBeNull();
    expect(forceUp.outcome(after(turned, [END_TURN]))).toEqual({
      winners: [],
      reason: "full-board",
    });
  });

  test("making room on a full board keeps the game going", () => {
    const state = after(position(FULL), [{ type: "pull-out-top", col: 0 }, END_TURN]);
    expect(state.board).toEqual(board("10 8 9", "4 5 6", "1 2 3"));
    expect(forceUp.outcome(state)).toBeNull();
  });

  test("nobody moves in a finished game", () => {
    const drawn = after(position(FULL), [END_TURN]);
    expect(forceUp.toMove(drawn)).toEqual([]);
    for (const seat of [0, 1]) {
      expect(forceUp.legalActions(drawn, seat)).toEqual([]);
      expect(forceUp.apply(drawn, seat, END_TURN, contextOf()).code).toBe("game-over");
    }
  });
});
