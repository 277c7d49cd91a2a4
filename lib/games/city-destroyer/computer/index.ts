import type { Level, Search } from "../../../engine/computer";
import { evenDraw } from "../../../engine/dice";
import { stir } from "../../../engine/stir";
import type { Action, View } from "../rules/schemas";
import { awaitsReady } from "../rules/state";
import { Choice } from "./choice";
import { SKILLS } from "./levels";
import { Position, strikeOf } from "./position";

/** Expects the view of a running game in which `_seat` is to move. */
export function computer(view: View, _seat: number, level: Level, seed: number): Search<Action[]> {
  if (awaitsReady(view)) return { step: () => 0, best: () => [{ type: "ready" }] };
  let draws = 0;
  const draw = evenDraw(() => stir(stir(seed, view.turn), draws++) >>> 0);
  const skill = SKILLS[view.limited[view.mover] > 0 ? 1 : level];
  const choice = new Choice(Position.of(view), skill, draw);
  return { step: () => choice.step(), best: () => [strikeOf(choice.best())] };
}
