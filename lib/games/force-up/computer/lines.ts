import type { Action } from "../rules/schemas";
import { actionOf, moveOf, play, type Move } from "./core/moves";
import { Position } from "./core/position";
import { QuickDice } from "./core/quick-dice";
import { OPEN, scoreOf } from "./core/rectangles";
import { usesChance } from "./instinct";

/** A line as the rules take it. It ends the turn, unless it ends the game or uses chance. */
export function actionsOf(from: Position, line: Move[]): Action[] {
  const position = new Position().copy(from);
  const dice = new QuickDice(0);
  const actions: Action[] = [];
  for (const move of line) {
    actions.push(actionOf(position, move));
    if (play(position, move, dice) !== OPEN) return actions;
  }
  return line.some(usesChance) ? actions : [...actions, { type: "end-turn" }];
}

/** The mover's score, if the line ends the game without a draw of the dice. */
export function certainScore(from: Position, line: Move[]): number | null {
  const position = new Position().copy(from);
  let drew = false;
  const chance = {
    draw(): number {
      drew = true;
      return 0;
    },
  };
  for (const move of line) {
    const verdict = play(position, move, chance);
    if (drew) return null;
    if (verdict !== OPEN) return scoreOf(verdict);
  }
  return null;
}

export function movesOf(from: Position, actions: Action[]): Move[] {
  const position = new Position().copy(from);
  const dice = new QuickDice(0);
  return actions.flatMap((action) => {
    if (action.type === "end-turn" || action.type === "pick") return [];
    // A level is counted on the board as the earlier powers have turned it.
    const move = moveOf(position, action);
    play(position, move, dice);
    return [move];
  });
}
