import type { Dice } from "@/lib/engine/dice";
import { apply } from "@/lib/games/force-up/rules/engine";
import type { Action, State, Tip } from "@/lib/games/force-up/rules/schemas";
import { moverOf } from "@/lib/games/force-up/rules/state";
import { targetsOf } from "@/lib/games/force-up/rules/targets";
import type { LessonStep } from "./steps";

/** Where the actions that a learner has sent lead. */
export interface Attempt {
  state: State;
  tips: Tip[];
  /** Null while the step goes on. */
  verdict: "passed" | "missed" | null;
}

function scriptedDice(draws: number[]): Dice {
  let next = 0;
  return () => (bound) => (draws[next++] ?? 0) % bound;
}

/** The two lines of a swap can be chosen in either order. */
export function isSameAction(one: Action, other: Action | undefined): boolean {
  const linesOf = (action: Action): string =>
    action.type === "end-turn" || action.type === "pick" ? "" : targetsOf(action).toSorted().join();
  return one.type === other?.type && linesOf(one) === linesOf(other);
}

export function isAsTaught(step: LessonStep, actions: Action[]): boolean {
  return actions.every((action, index) => isSameAction(action, step.tasks[index]?.action));
}

/** Plays a step from its start by the real rules. The opponent uses no power. */
export function attempt(step: LessonStep, sent: Action[]): Attempt {
  const context = { dice: scriptedDice(step.draws), now: 0 };
  const ended = sent.at(-1)?.type === "end-turn";
  const reply: Action[] = ended && step.goal !== "win" ? [{ type: "end-turn" }] : [];
  let state = step.start;
  const tips: Tip[] = [];
  for (const action of [...sent, ...reply]) {
    const result = apply(state, moverOf(state), action, context);
    if (!result.ok) break;
    state = result.state;
    tips.push(...result.tips);
  }
  // Chance that was not asked for cannot be undone, so the only way back is to start again.
  if (!ended && !state.result)
    return { state, tips, verdict: isAsTaught(step, sent) ? null : "missed" };
  const winner = state.result?.winner;
  const passed = step.goal === "survive" ? winner !== 1 : winner === 0;
  return { state, tips, verdict: passed ? "passed" : "missed" };
}
