import type { Context, Seat } from "../../../engine/game";
import { apply, type Result } from "./engine";
import type { Power } from "./names";
import type { Action, PowerAction, State } from "./schemas";
import { isDrafting, moverOf, poolOf } from "./state";
import { aimsOf } from "./targets";

/** No refusal depends on a draw, so any dice will do for finding out whether an action is legal. */
const WITHOUT_SEED: Context = { dice: () => () => 0, now: 0 };

/** Tries the mover's action without the seed. The new state holds only if it is not final. */
export function preview(state: State, action: Action): Result {
  return apply(state, moverOf(state), action, WITHOUT_SEED);
}

export function legalUses(state: State, power: Power): PowerAction[] {
  return aimsOf(power, state.board).filter((action) => preview(state, action).ok);
}

export function legalActions(state: State, seat: Seat): Action[] {
  const mover = moverOf(state);
  if (state.result || seat !== mover) return [];
  if (isDrafting(state)) return poolOf(state.powers).map((power) => ({ type: "pick", power }));
  return [...state.powers[mover].flatMap((power) => legalUses(state, power)), { type: "end-turn" }];
}
