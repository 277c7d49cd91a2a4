// Runs in a worker, so that no search holds up the page.
import { expose } from "comlink";
import { thinkWithin } from "@/app/_ui/browser/think-within";
import { shareOfTurn, type Level } from "@/lib/engine/computer";
import { computer } from "@/lib/games/force-up/computer";
import type { Action, State } from "@/lib/games/force-up/rules/schemas";
import { moverOf } from "@/lib/games/force-up/rules/state";
import { assess, reviewTurn } from "@/lib/games/force-up/study/review";

interface MoveJob {
  view: State;
  level: Level;
  /** How many searches this turn has had. */
  earlier: number;
  nodes: number | null;
}

function move({ view, level, earlier, nodes }: MoveJob): Action[] {
  const budget = { share: shareOfTurn(earlier), nodes, turn: view.turn };
  return thinkWithin(budget, (seed) => computer(view, moverOf(view), level, seed));
}

const JOBS = { move, assess, reviewTurn };

export type Jobs = typeof JOBS;

expose(JOBS);
