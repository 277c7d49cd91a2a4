// Finds sure wins within the mover's turn.
import { hasRoom, latestColumn } from "./core/falling";
import { listMoves, MAX_MOVES, play, type Move } from "./core/moves";
import { Position } from "./core/position";
import { bitsOf, CHANCE_POWERS, CONTROLS } from "./core/power-bits";
import type { Chance } from "./core/quick-dice";
import { hasBlocksToWin, OPEN, WON } from "./core/rectangles";
import { meter } from "./meter";

/** The most powers that the solver chains. */
export const MAX_CHAIN = 5;

const INTERVENE_OWN = bitsOf(["intervene-own"]);
const INTERVENE_OPPONENT = bitsOf(["intervene-opponent"]);
const CONTROL_OWN = bitsOf(["control-own"]);
const CONTROL_OPPONENT = bitsOf(["control-opponent"]);

export const NO_CHANCE: Chance = {
  draw() {
    throw new Error("A sure move drew from the dice");
  },
};

const frames = Array.from({ length: MAX_CHAIN + 1 }, () => ({
  child: new Position(),
  moves: new Int32Array(MAX_MOVES),
  winning: 0,
}));

/** Whether the mover can force a rectangle with at most `chain` powers. */
export function canWin(position: Position, chain: number): boolean {
  if (!hasBlocksToWin(position)) return false;
  const frame = frames[chain]!;
  const { child, moves } = frame;
  const count = listMoves(position, surePowers(position, chain), moves);
  meter.nodes += count;
  for (let index = 0; index < count; index++) {
    const verdict = play(child.copy(position), moves[index]!, NO_CHANCE);
    if (verdict === WON || (verdict === OPEN && chain > 1 && canWin(child, chain - 1))) {
      frame.winning = moves[index]!;
      return true;
    }
  }
  return false;
}

/** A shortest win of at most `longest` powers. It pauses between first moves. */
export function* solving(position: Position, longest: number): Generator<void, Move[] | null> {
  if (!hasBlocksToWin(position)) return null;
  const moves = new Int32Array(MAX_MOVES);
  const child = new Position();
  for (let chain = 1; chain <= longest; chain++) {
    const count = listMoves(position, surePowers(position, chain), moves);
    for (const move of moves.subarray(0, count)) {
      meter.nodes++;
      const verdict = play(child.copy(position), move, NO_CHANCE);
      if (verdict === WON) return [move];
      if (verdict !== OPEN || chain === 1) continue;
      if (chain <= 3) {
        if (canWin(child, chain - 1)) return [move, ...lineFound(chain - 1)];
        if (chain === 3) yield;
      } else {
        // All of a longer chain below one move would be too long a step.
        const rest = yield* solving(child, chain - 1);
        if (rest) return [move, ...rest];
      }
    }
  }
  return null;
}

export function shortestWin(position: Position, longest: number): Move[] | null {
  for (let chain = 1; chain <= longest; chain++)
    if (canWin(position, chain)) return lineFound(chain);
  return null;
}

/** The moves that `canWin` has just found, given that there is no shorter win. */
function lineFound(chain: number): Move[] {
  return frames
    .slice(1, chain + 1)
    .map((frame) => frame.winning)
    .reverse();
}

/** A control helps in this turn only by steering an intervene, which then leaves nothing to chance. */
function surePowers(position: Position, chain: number): number {
  const ready = position.ready();
  let sure = ready & ~(CHANCE_POWERS | CONTROLS);
  if (ready & INTERVENE_OWN) {
    if (isSteered(position, position.mover)) sure |= INTERVENE_OWN;
    if (chain > 1) sure |= ready & CONTROL_OWN;
  }
  if (ready & INTERVENE_OPPONENT) {
    if (isSteered(position, position.mover ^ 1)) sure |= INTERVENE_OPPONENT;
    if (chain > 1) sure |= ready & CONTROL_OPPONENT;
  }
  return sure;
}

function isSteered(position: Position, side: number): boolean {
  const col = position.control(side);
  return col >= 0 && (hasRoom(position, col) || latestColumn(position, side) === col);
}
