import { POWERS, type Power } from "./names";
import type { Side, State } from "./schemas";

export const SIDES = [0, 1] as const;

export function other(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** A block's id is the number of the turn that dropped it, so odd ones are the first mover's. */
export function ownerOf(state: Pick<State, "first">, id: number): Side {
  return id % 2 === 1 ? state.first : other(state.first);
}

export function isDrafting(state: State): boolean {
  return state.turn === 0;
}

/** In a draft, the player who will move second picks first. */
export function moverOf(state: State): Side {
  if (!isDrafting(state)) return ownerOf(state, state.turn);
  return state.powers[0].length === state.powers[1].length ? other(state.first) : state.first;
}

/** The powers that belong to neither set. */
export function poolOf(sets: Power[][]): Power[] {
  return POWERS.filter((power) => !sets.some((set) => set.includes(power)));
}

export function cooldownFor(powersEach: number): number {
  return Math.ceil(powersEach / 2);
}

/** The state with `power` starting its cooldown in this turn. */
export function withPowerUsed(state: State, power: Power): State {
  const readyOn = state.turn + 2 * (cooldownFor(state.powersEach) + 1);
  return { ...state, readyOn: { ...state.readyOn, [power]: readyOn } };
}

/** How many of its owner's turns a power has yet to sit out. */
export function turnsToWait(state: State, power: Power): number {
  const ownTurns = Math.floor(((state.readyOn[power] ?? 0) - state.turn) / 2);
  return Math.max(0, Math.min(ownTurns, cooldownFor(state.powersEach)));
}

export function withSide<Value>(pair: [Value, Value], side: Side, value: Value): [Value, Value] {
  return side === 0 ? [value, pair[1]] : [pair[0], value];
}
