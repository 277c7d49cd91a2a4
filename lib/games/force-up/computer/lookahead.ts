import type { Move } from "./core/moves";
import type { Position } from "./core/position";
import type { QuickDice } from "./core/quick-dice";
import { Futures } from "./futures";
import { instinctiveLine } from "./instinct";
import { meter } from "./meter";
import { findPlans, lineOf } from "./plans";
import { Race } from "./race";
import { MAX_CHAIN, shortestWin, solving } from "./solver";

/** Longer wins are rare, so the solver gets this share of the work once the short ones are ruled out. */
const SOLVER_SHARE = 0.25;

/** The top level's search. It yields its best line so far, and returns the last. */
export function* lookAhead(position: Position, dice: QuickDice): Generator<Move[], Move[]> {
  const shortWin = shortestWin(position, 2);
  if (shortWin) return shortWin;

  const plans = yield* meanwhile(findPlans(position, dice), instinctiveLine(position, dice));
  const race = new Race(plans, new Futures(dice.next));
  const solver = solving(position, MAX_CHAIN);
  let racing = true;
  let unsolved = true;
  // The solver starts ahead by enough to rule out three powers on the usual boards.
  let solverCredit = 10_000;
  while (racing || unsolved) {
    yield lineOf(race.leader);
    const before = meter.nodes;
    if (unsolved && (solverCredit > 0 || !racing)) {
      const step = solver.next();
      if (step.value) return step.value;
      unsolved = !step.done;
      solverCredit -= (meter.nodes - before) * (1 - SOLVER_SHARE);
    } else {
      racing = race.advance();
      solverCredit += (meter.nodes - before) * SOLVER_SHARE;
    }
  }
  return lineOf(race.leader);
}

/** Runs `steps`, and offers `line` at each of its pauses. */
function* meanwhile<Result>(
  steps: Generator<void, Result>,
  line: Move[],
): Generator<Move[], Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    yield line;
  }
}
