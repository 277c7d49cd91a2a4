import { describe, expect, test } from "vitest";
import { advise } from "@/app/(games)/(force-up)/lesson/advice";
import { attempt } from "@/app/(games)/(force-up)/lesson/attempt";
import { STEPS } from "@/app/(games)/(force-up)/lesson/steps";
import { settled } from "@/lib/games/force-up/rules/board";
import { legalActions, preview } from "@/lib/games/force-up/rules/legal";
import { findRectangle } from "@/lib/games/force-up/rules/rectangle";
import { moverOf } from "@/lib/games/force-up/rules/state";
import { END_TURN } from "../../kit/play/boards";

const stepNamed = (name) => STEPS.find((step) => step.name === name);
const taught = (step) => step.tasks.map(({ action }) => action);

function adviceAfter(name, progress) {
  return advise(stepNamed(name), {
    sent: [],
    actions: [],
    aim: null,
    experimented: true,
    ...progress,
  });
}

/** Whether the mover can win with this many powers, and no chance. */
function canWin(state, powers) {
  const mover = moverOf(state);
  return legalActions(state, mover).some((action) => {
    const { state: next, final } = preview(state, action);
    return !final && (next.result?.winner === mover || (powers > 1 && canWin(next, powers - 1)));
  });
}

describe.each(STEPS)("the step $name", (step) => {
  test("starts on a settled board with no rectangle", () => {
    expect(settled(step.start.board)).toEqual(step.start.board);
    expect([0, 1].map((side) => findRectangle(step.start, side))).toEqual([null, null]);
  });

  test("is passed as it is taught, with each task asked for in its turn", () => {
    const actions = taught(step);
    const said = actions.map(
      (_, done) => adviceAfter(step.name, { actions: actions.slice(0, done) }).say,
    );
    expect(said).toEqual(step.tasks.map(({ say }) => say));
    expect(attempt(step, actions).verdict).toBe("passed");
  });
});

test("only the first step is passed by just ending the turn", () => {
  const passed = STEPS.filter((step) => attempt(step, [END_TURN]).verdict === "passed");
  expect(passed).toEqual([STEPS[0]]);
});

test("the step with two powers cannot be won with one", () => {
  const { start } = stepNamed("combine");
  expect([canWin(start, 1), canWin(start, 2)]).toEqual([false, true]);
});

test("the threat wins if it is ignored, and once stopped leaves the opponent no sure win", () => {
  const step = stepNamed("defend");
  expect(canWin(step.start, 3)).toBe(false);
  expect(attempt(step, [END_TURN]).state.result.winner).toBe(1);
  const { state } = attempt({ ...step, goal: "win" }, taught(step));
  expect([moverOf(state), state.result, canWin(state, 3)]).toEqual([1, null, false]);
});

test("the step on chance has no sure win, and a shuffle that was not asked for ends it", () => {
  const step = stepNamed("chance");
  expect(canWin(step.start, 4)).toBe(false);
  expect(attempt(step, [{ type: "shuffle-row", row: 3 }]).verdict).toBe(null);
  expect(attempt(step, [{ type: "shuffle-row", row: 1 }]).verdict).toBe("missed");
});

test("a win that was not taught counts", () => {
  const actions = [{ type: "swap-cols", cols: [0, 2] }];
  expect(adviceAfter("aim", { actions })).toEqual({ say: "claim", cue: { button: "main" } });
});

test("a swap is followed whichever of its columns is chosen first", () => {
  expect(adviceAfter("aim", { aim: { power: "swap-cols", line: 3 } }).cue).toEqual({ lines: [1] });
});

test.each([
  ["power", { aim: { power: "swap-cols", line: null } }, "cancel"],
  [
    "column",
    { aim: { power: "swap-cols", line: 0 }, actions: [{ type: "pull-out-bottom", col: 3 }] },
    "cancel",
  ],
  ["move", { actions: [{ type: "pull-out-bottom", col: 0 }] }, "undo"],
])("a wrong %s is answered with the way back", (_, progress, say) => {
  expect(adviceAfter("combine", progress)).toEqual({ say, cue: { button: "back" }, astray: true });
});
