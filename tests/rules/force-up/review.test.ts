import { expect, test } from "vitest";
import { PUZZLES } from "@/lib/games/force-up/study/puzzles";
import { assess, reviewTurn } from "@/lib/games/force-up/study/review";
import { playedTurns } from "@/lib/games/force-up/study/turns";
import { after, board, END_TURN, position, started } from "../../kit/play/boards";
import { passedRecord, storedRecord } from "../../kit/records";

function reviewOf(state, actions) {
  const end = after(
    state,
    actions.filter(({ type }) => type !== "end-turn"),
  );
  return reviewTurn({ turn: state.turn, seat: 0, decisions: [{ state, actions }], end });
}

// Swapping columns B and C would give seat 1 a square, whatever falls.
const THREATENED = position(
  board(". . . . .", ". . . . .", ". . . . .", "2 1 6 . .", "4 3 8 7 9"),
  {
    powers: [
      ["pull-out-bottom", "swap-rows", "rotate-180"],
      ["swap-cols", "pull-out-top", "control-own"],
    ],
  },
);

test.each([0, 1, 2])(
  "passing up the win of puzzle index %i is marked, with a line that wins",
  (index) => {
    const { state } = PUZZLES[index];
    const { mistake } = reviewOf(state, [END_TURN]);
    expect(mistake).toMatchObject({ type: "missed-win", played: [END_TURN] });
    expect(after(state, mistake.better).result.winner).toBe(0);
    expect(assess(state)).toEqual({ chances: 1, best: mistake.better, wins: true });
  },
);

test("resigning with a win on the board misses it, and the opponent's resignation does not", () => {
  const { state, events } = passedRecord(8, { seed: 45 });
  const tips = events.flatMap((event) => event.tips);
  const mistakeIf = (resigner) => reviewTurn(playedTurns(state, tips, resigner).at(-1)).mistake;
  expect(mistakeIf(1)).toMatchObject({ type: "missed-win", played: [], cost: 1 });
  expect(after(state, mistakeIf(1).better).result.winner).toBe(1);
  expect(mistakeIf(0)).toBeNull();
});

test("a mistake in mid-turn names the power with chance that came before it", () => {
  const { state, events } = storedRecord("draft-with-chance.json");
  const tips = events.flatMap((event) => event.tips);
  expect(reviewTurn(playedTurns(state, tips)[8]).mistake).toMatchObject({
    after: { type: "shuffle-cols" },
    played: [END_TURN],
  });
});

test("a winning turn is no mistake", () => {
  const { state, solution } = PUZZLES[2];
  expect(reviewOf(state, solution)).toMatchObject({ chances: 1, mistake: null });
});

test("ignoring a threat is a blunder, and the better line is none", () => {
  const ignored = reviewOf(THREATENED, [END_TURN]);
  expect(ignored).toMatchObject({ chances: 0, mistake: { type: "blunder" } });
  const mended = reviewOf(THREATENED, ignored.mistake.better);
  expect(mended.mistake).toBeNull();
  expect(mended.chances).toBeCloseTo(ignored.mistake.cost);
});

test("making the opponent's rectangle is a blunder", () => {
  const state = {
    ...THREATENED,
    powers: [
      ["swap-cols", "pull-out-bottom", "control-own"],
      ["rotate-cw", "pull-out-top", "pull-out-left"],
    ],
  };
  const review = reviewOf(state, [{ type: "swap-cols", cols: [1, 2] }]);
  expect(review.chances).toBe(0);
  expect(review.mistake.cost).toBeGreaterThan(0.15);
});

test("chances are seat 0's, whoever is to move", () => {
  expect(assess(after(THREATENED, [END_TURN]))).toMatchObject({ chances: 0, wins: true });
});

test("a player who never uses a power is shown the slips that add up to a loss", () => {
  let state = started({ preset: "standard", first: 0 });
  const marks = [];
  for (; state.turn < 12; state = after(state, [END_TURN, END_TURN])) {
    marks.push(reviewOf(state, [END_TURN]).mistake);
  }
  const slips = marks.filter((mistake) => mistake?.type === "slip");
  expect(slips.length).toBeGreaterThan(0);
  for (const { cost } of slips) expect(cost).toBeLessThan(0.15);
});
