// Play without looking beyond the turn: take a short win, or else the power that looks best, again
// and again. The lower levels play so, and so do both sides in the games that the top level imagines.
import { listMoves, MAX_MOVES, play, powerOf, type Move } from "./core/moves";
import { Position } from "./core/position";
import { CHANCE_POWERS, CONTROLS } from "./core/power-bits";
import type { QuickDice } from "./core/quick-dice";
import { OPEN, WON, type Verdict } from "./core/rectangles";
import { meter } from "./meter";
import { chancesOf } from "./network";
import { canWin, NO_CHANCE, shortestWin } from "./solver";

export const NO_MOVE = -1;

const FIRST_TRIES = 1;
const SECOND_TRIES = 5;

const child = new Position();
const moves = new Int32Array(MAX_MOVES);

export function usesChance(move: Move): boolean {
  return ((CHANCE_POWERS >> powerOf(move)) & 1) === 1;
}

/** The mover's chances after a move: an average over `tries`, if it uses chance. */
export function chancesAfter(
  position: Position,
  move: Move,
  dice: QuickDice,
  tries: number,
): number {
  if (!usesChance(move)) {
    meter.nodes++;
    const verdict = play(child.copy(position), move, dice);
    if (verdict !== OPEN) return verdict === WON ? 1 : 0;
    const wasted = !((CONTROLS >> powerOf(move)) & 1) && child.hasSameBlocks(position);
    return wasted ? 0 : chancesOf(child);
  }
  let total = 0;
  meter.nodes += tries;
  for (let tried = 0; tried < tries; tried++) {
    const verdict = play(child.copy(position), move, dice);
    if (verdict === OPEN) total += canWin(child, 1) ? 1 : chancesOf(child);
    else if (verdict === WON) total++;
  }
  return total / tries;
}

/** The use of one of `powers` that looks best, or `NO_MOVE` if ending the turn looks better. */
export function bestMove(position: Position, powers: number, dice: QuickDice): Move {
  let best = NO_MOVE;
  let bestChances = chancesOf(position);
  let gamble = NO_MOVE;
  let gambleChances = 0;
  for (let index = listMoves(position, powers, moves) - 1; index >= 0; index--) {
    const move = moves[index]!;
    const chances = chancesAfter(position, move, dice, FIRST_TRIES);
    if (usesChance(move)) {
      if (chances <= gambleChances) continue;
      gamble = move;
      gambleChances = chances;
    } else if (chances > bestChances) {
      best = move;
      bestChances = chances;
    }
  }
  // The best of several gambles was probably lucky, so it has to show it again.
  const gambles =
    gambleChances > bestChances && chancesAfter(position, gamble, dice, SECOND_TRIES) > bestChances;
  return gambles ? gamble : best;
}

/** Plays the mover's powers in place, short of ending the turn. A win is reported and not played. */
export function playByInstinct(position: Position, dice: QuickDice): Verdict {
  for (;;) {
    if (canWin(position, 2)) return WON;
    const move = bestMove(position, position.ready(), dice);
    if (move === NO_MOVE) return OPEN;
    const verdict = play(position, move, dice);
    if (verdict !== OPEN) return verdict;
  }
}

/** The same as a line of moves, up to the first that uses chance. */
export function instinctiveLine(from: Position, dice: QuickDice): Move[] {
  const position = new Position().copy(from);
  const line: Move[] = [];
  for (;;) {
    const win = shortestWin(position, 2);
    if (win) return [...line, ...win];
    const move = bestMove(position, position.ready(), dice);
    if (move === NO_MOVE) return line;
    line.push(move);
    if (usesChance(move) || play(position, move, NO_CHANCE) !== OPEN) return line;
  }
}
