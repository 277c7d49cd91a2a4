import { preview } from "@/lib/games/force-up/rules/legal";
import type { PowerAction, State, Tip } from "@/lib/games/force-up/rules/schemas";

/** The powers that have been tried but not sent, and where they lead. */
export interface Staging {
  actions: PowerAction[];
  position: State;
  tips: Tip[];
}

/** Plays stored actions for as long as they are legal and need no chance. */
export function stage(state: State, actions: PowerAction[]): Staging {
  let staging: Staging = { actions: [], position: state, tips: [] };
  for (const action of actions) {
    const result = preview(staging.position, action);
    if (!result.ok || result.final) break;
    staging = {
      actions: [...staging.actions, action],
      position: result.state,
      tips: [...staging.tips, ...result.tips],
    };
  }
  return staging;
}
