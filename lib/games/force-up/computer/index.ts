import type { Level, Search } from "../../../engine/computer";
import type { Seat } from "../../../engine/game";
import type { Action, State } from "../rules/schemas";
import { isDrafting } from "../rules/state";
import { Position } from "./core/position";
import { QuickDice } from "./core/quick-dice";
import { drafting } from "./draft";
import { STRATEGIES } from "./levels";
import { actionsOf } from "./lines";
import { searchOf } from "./meter";

/** Expects the view of a running game in which `_seat` is to move. */
export function computer(view: State, _seat: Seat, level: Level, seed: number): Search<Action[]> {
  const dice = new QuickDice(seed);
  if (isDrafting(view)) {
    return searchOf(drafting(view, level, dice), (power) => [{ type: "pick", power }]);
  }
  const position = Position.of(view);
  return searchOf(STRATEGIES[level](position, dice), (line) => actionsOf(position, line));
}
