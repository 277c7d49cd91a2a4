// A simple player for any definition. It looks one action ahead, and wants what the rules reward.
import type { Level } from "../../../engine/computer";
import { evenDraw } from "../../../engine/dice";
import { stir } from "../../../engine/stir";
import type { Definition } from "../rules/definition";
import { exitsOf, moversTable, optionOf, trials, unmetConditions, wayOn } from "../rules/moves";
import type { Trial } from "../rules/moves";
import type { Action, View } from "../rules/schemas";
import { stateFrom } from "../rules/sight";
import type { Table } from "../rules/table";
import { usesOf, type PlacedUse } from "../rules/walk";

/** How far off its judgement may be. A little always stays, which keeps it out of loops. */
const NOISE: Record<Level, number> = { 1: 30, 2: 10, 3: 3, 4: 2 };
export const USUAL_LEVEL = 3;
/** After this many actions in a turn, it takes the shortest way out. */
const PATIENCE = 12;
/** Once in this many decisions it takes a chance on a hidden card, which breaks any longer loop. */
const WHIM = 12;
const MOST_JUDGED = 150;
const MOST_WISHES = 20;

const wishes = new WeakMap<Definition, PlacedUse[]>();

function appealOf(table: Table): number {
  const { definition } = table;
  if (!wishes.has(definition)) {
    const found = [...usesOf(definition)].filter(({ rule, off }) => rule?.appeal && !off);
    wishes.set(definition, found.slice(0, MOST_WISHES));
  }
  const each = wishes.get(definition)!;
  return each.reduce((sum, { rule, use }) => sum + rule!.appeal!(table, use, table.at.player), 0);
}

export function chooseAction(view: View, level: Level, seed: number): Action {
  const state = stateFrom(view);
  if (state.unopened) return { type: "done" };
  let draws = 0;
  const draw = evenDraw(() => stir(seed, draws++) >>> 0);
  const look = (): Table => moversTable(state);
  const way = wayOn(look());
  if (!way) return exitsOf(state)[0]!;
  if (state.acted >= PATIENCE && way.type === "done") return way;

  const seen = look();
  const now = appealOf(seen);
  const judged = [...trials(seen)].slice(0, MOST_JUDGED).map((trial) => {
    const gain = appealOf(trial.after) - now;
    return { ...trial, gain, mood: gain + (draw(1000) / 1000) * NOISE[level] };
  });
  const gamble = judged.find(({ action, after }) => after.final && !action.cards);
  const hasNoCardsToPlay = judged.every(({ action }) => !action.cards && action.rank === undefined);
  if (gamble && hasNoCardsToPlay && draw(WHIM) === 0) return gamble.action;
  judged.sort((one, other) => other.mood - one.mood);
  // Whatever helps is done before the action that would end the phase.
  const helpful = judged.filter(
    ({ action, gain }) => gain > 0 && !optionOf(seen, action.option)[0].ends,
  );
  const isSafe = ({ after }: Trial): boolean => {
    const next = after.asSeen(look().budget);
    return (
      after.final ||
      (state.acted < PATIENCE ? wayOn(next) !== null : unmetConditions(next).length === 0)
    );
  };
  const best = [...helpful.slice(0, 3), ...judged.slice(0, 3)].find(isSafe);
  if (!best) return way;
  // It does not stand idle while it could move, or a round of passes would end the game.
  const isIdle = state.acted === 0 && best.gain === 0;
  return way.type === "done" && best.gain <= 0 && !isIdle ? way : best.action;
}
