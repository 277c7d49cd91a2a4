// Actions are tried on the player's own view. Those that reveal nothing wait there, and can be undone.
import type { Applied, Refusal } from "@/lib/engine/game";
import { apply } from "@/lib/games/cards/rules/engine";
import type { Action, State, Tip, View } from "@/lib/games/cards/rules/schemas";
import { stateFrom } from "@/lib/games/cards/rules/sight";
import { NO_DICE } from "@/lib/games/cards/rules/table";

/** A request holds 64 actions at most. */
export const MOST_STAGED = 60;

export interface Tried {
  state: State;
  actions: Action[];
  tips: Tip[];
}

export function attempt(state: State, action: Action): Applied<State, Tip> | Refusal {
  return apply(state, state.hosts[state.player]!, action, { dice: NO_DICE, now: 0 });
}

/** As many of the actions as still fit the view. */
export function triedOn(view: View, actions: Action[]): Tried {
  const tried: Tried = { state: stateFrom(view), actions: [], tips: [] };
  for (const action of actions) {
    const result = attempt(tried.state, action);
    if (!result.ok || result.final) break;
    tried.state = result.state;
    tried.actions.push(action);
    tried.tips.push(...result.tips);
  }
  return tried;
}
