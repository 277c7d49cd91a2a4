import type { Action } from "@/lib/games/force-up/rules/schemas";
import { targetsOf } from "@/lib/games/force-up/rules/targets";
import type { Cue } from "../table/guide";
import type { Turn } from "../table/use-turn";
import { attempt, isAsTaught, isSameAction } from "./attempt";
import type { Instruction, LessonStep, Task } from "./steps";

export interface Advice {
  say: Instruction;
  cue: Cue;
  /** The learner has left the way that is taught, and is being led back. */
  astray?: boolean;
}

export interface Progress extends Pick<Turn, "actions" | "aim"> {
  sent: Action[];
  /** A power has been tried in this step, whether or not it was undone. */
  experimented: boolean;
}

/** What to tell the learner, and to point at, wherever they have got to in a step. */
export function advise(step: LessonStep, { sent, actions, aim, experimented }: Progress): Advice {
  const played = [...sent, ...actions];
  const last = step.tasks.at(-1)!;
  if (attempt(step, [...played, last.action]).verdict === "passed") return towards(last, aim);
  if (step.detour && !experimented) return towards(step.detour, aim);
  if (isAsTaught(step, played)) return towards(step.tasks[played.length]!, aim);
  if (aim) return CANCEL;
  const detoured = played.every((action) => isSameAction(action, step.detour?.action));
  return { say: detoured ? "undoExperiment" : "undo", cue: { button: "back" }, astray: !detoured };
}

const CANCEL: Advice = { say: "cancel", cue: { button: "back" }, astray: true };

function towards({ action, say }: Task, aim: Turn["aim"]): Advice {
  if (action.type === "end-turn" || action.type === "pick")
    return aim ? CANCEL : { say, cue: { button: "main" } };
  if (!aim) return { say, cue: { power: action.type } };
  const wanted = targetsOf(action);
  if (aim.power !== action.type || (aim.line !== null && !wanted.includes(aim.line))) return CANCEL;
  const lines = wanted.filter((line) => line !== aim.line);
  // Only a power with chance is still being aimed once it has all its lines.
  return lines.length > 0 ? { say, cue: { lines } } : { say: "commit", cue: { button: "main" } };
}
