import { fairDice } from "@/lib/engine/dice";
import { drawnCity } from "@/lib/games/city-destroyer/rules/city";
import { apply } from "@/lib/games/city-destroyer/rules/engine";
import type { Monster } from "@/lib/games/city-destroyer/rules/names";
import type { Action, State, Strike, Tip } from "@/lib/games/city-destroyer/rules/schemas";
import { openingState } from "@/lib/games/city-destroyer/rules/start";

const CITY = ["21212", "12121", "21212", "12121", ".212."];
const DICE = fairDice("0".repeat(64), "demonstration");
/** Longer than any time limit. */
const MS_A_MOVE = 100_000;

const strike = (row: number, col: number): Strike => ({ type: "strike", row, col });
const ability = (row: number, col: number): Strike => ({ ...strike(row, col), ability: true });

/** The moves of both sides that show what each monster does. */
export const DEMONSTRATIONS: Record<Monster, [Strike, ...Action[]]> = {
  destroyer: [strike(1, 2), strike(0, 1)],
  "zig-zag": [ability(0, 1)],
  explosion: [ability(2, 2)],
  architect: [ability(0, 2)],
  "mr-muscle": [ability(0, 2)],
  "ghost-town": [ability(1, 2)],
  "time-warp": [ability(0, 2), { type: "ready" }, { type: "late" }],
  duplicator: [ability(0, 1), strike(0, 3)],
  plague: [ability(0, 2), strike(3, 3)],
};

export interface Moment {
  state: State;
  /** What led to it. */
  tips: Tip[];
}

/** The position before `actions` and after each of them, whoever is to move. */
export function playOut(state: State, actions: Action[]): Moment[] {
  const moments: Moment[] = [{ state, tips: [] }];
  for (const [index, action] of actions.entries()) {
    const before = moments[index]!.state;
    const result = apply(before, before.mover, action, { dice: DICE, now: index * MS_A_MOVE });
    if (!result.ok) throw new Error(`The rules refuse move ${index + 1} of a script.`);
    moments.push(result);
  }
  return moments;
}

export function demonstrationOf(monster: Monster): Moment[] {
  return playOut(openingState(drawnCity(CITY), 0, [monster, "destroyer"]), DEMONSTRATIONS[monster]);
}
