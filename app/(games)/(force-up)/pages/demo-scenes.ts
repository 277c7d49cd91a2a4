import type { Draw } from "@/lib/engine/dice";
import { apply } from "@/lib/games/force-up/rules/engine";
import type { Power } from "@/lib/games/force-up/rules/names";
import type { Action, PowerAction, State, Tip } from "@/lib/games/force-up/rules/schemas";
import { moverOf, ownerOf } from "@/lib/games/force-up/rules/state";
import { actionFor } from "@/lib/games/force-up/rules/targets";
import { sketch } from "../board/sketch";

/** A position on which a power's effect is plain to see. */
interface Scene {
  rows: string[];
  /** The rows or columns that it is aimed at. */
  lines?: number[];
  /** How many turns then end, up to the drop that a control steers. */
  turns?: number;
}

const STAIRS = [". . . .", "S . . .", "a A . .", "s s s a"];
const STRIPES = ["a . . .", "s S . .", "a a A .", "s s s s"];
const TOWERS = ["a . . .", "a S . .", "a s A .", "a s a s"];
const BURIED = [". . . .", ". s a .", ". A S .", "a s a s"];
const VALLEY = [". . . .", ". . . .", "s . . A", "a S . a"];
const WALLS = ["a . . S", "a . . s", "s A . a", "a s a s"];

const SCENES: Record<Power, Scene> = {
  "rotate-cw": { rows: STAIRS },
  "rotate-ccw": { rows: STAIRS },
  "rotate-180": { rows: STAIRS },
  "pull-up-left": { rows: [". . . .", ". . . S", ". . A a", "s s s a"], lines: [2] },
  "pull-up-right": { rows: [". . . .", "S . . .", "a A . .", "a s s s"], lines: [2] },
  "swap-rows": { rows: [". . . .", ". . . .", "a a A a", "s s S s"], lines: [2, 3] },
  "swap-cols": { rows: [". . . .", "A . . .", "a . . .", "a s a S"], lines: [0, 3] },
  "intervene-own": { rows: BURIED },
  "intervene-opponent": { rows: BURIED },
  "control-own": { rows: VALLEY, lines: [2], turns: 2 },
  "control-opponent": { rows: VALLEY, lines: [2], turns: 1 },
  "pull-out-bottom": { rows: [". . . .", ". A . .", ". a S .", "a s a s"], lines: [1] },
  "pull-out-top": { rows: WALLS, lines: [3] },
  "pull-out-left": { rows: WALLS, lines: [2] },
  "pull-out-right": { rows: WALLS, lines: [2] },
  "shuffle-row": { rows: [". . . .", ". . . .", "a A S .", "s a s a"], lines: [2] },
  "shuffle-col": { rows: [". A . .", ". a . .", ". S . .", "a s a s"], lines: [1] },
  "shuffle-rows": { rows: STRIPES },
  "shuffle-cols": { rows: TOWERS },
  "shuffle-board": { rows: [". . . .", ". . . .", "a a A a", "s s S s"] },
};

export interface Demonstration {
  action: PowerAction;
  before: State;
  after: State;
  tips: Tip[];
}

/** The start of a power's demonstration, with nothing played yet. */
export function sceneOf(power: Power): Demonstration {
  const { rows, lines = [] } = SCENES[power];
  // No scene has the blocks for this rectangle, so a win never takes the eye off the power.
  const win = { rows: 3, cols: 3 };
  const before = sketch(rows, { powers: [[power], []], powersEach: 1, win });
  return { action: actionFor(power, lines), before, after: before, tips: [] };
}

function looksOf(state: State): string {
  return state.board.flatMap((ids) => ids.map((id) => (id ? ownerOf(state, id) : "."))).join("");
}

/** Plays a power's scene by the real rules. Chance that shows nothing is drawn again. */
export function demonstrate(power: Power, draw: Draw): Demonstration {
  const scene = sceneOf(power);
  const passes = Array<Action>(SCENES[power].turns ?? 0).fill({ type: "end-turn" });
  const played = [scene.action, ...passes].reduce((sofar, action) => {
    const result = apply(sofar.after, moverOf(sofar.after), action, { dice: () => draw, now: 0 });
    if (!result.ok) throw new Error(`The demonstration of ${power} is refused: ${result.code}`);
    return { ...sofar, after: result.state, tips: [...sofar.tips, ...result.tips] };
  }, scene);
  return looksOf(played.after) === looksOf(played.before) ? demonstrate(power, draw) : played;
}
