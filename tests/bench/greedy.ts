// The yardstick: it takes any win within two powers, and otherwise the single power, or none, that
// best improves its partly filled rectangles against the opponent's.
import { BIT_COUNT, blocksIn } from "@/lib/games/force-up/computer/core/columns";
import { listMoves, MAX_MOVES, play } from "@/lib/games/force-up/computer/core/moves";
import { Position } from "@/lib/games/force-up/computer/core/position";
import { QuickDice } from "@/lib/games/force-up/computer/core/quick-dice";
import { OPEN, WON } from "@/lib/games/force-up/computer/core/rectangles";
import { usesChance } from "@/lib/games/force-up/computer/instinct";
import { actionsOf } from "@/lib/games/force-up/computer/lines";
import { shortestWin } from "@/lib/games/force-up/computer/solver";

const TRIES_OF_CHANCE = 16;

// A rectangle's worth grows by one factor for each block of its colour, and shrinks by another for
// each of the opponent's. Of twelve pairs, this one did best against level 3.
const GROWTH = 2;
const BLOCKED = 0.7;

function worthOf({ columns, rows, cols, terms: { short, long } }, side) {
  let worth = 0;
  for (const [tall, wide] of short === long
    ? [[short, long]]
    : [
        [short, long],
        [long, short],
      ]) {
    for (let level = 0; level + tall <= rows; level++) {
      for (let left = 0; left + wide <= cols; left++) {
        let own = 0;
        let others = 0;
        for (let col = left; col < left + wide; col++) {
          own += BIT_COUNT[(blocksIn(columns[col], side) >> level) & ((1 << tall) - 1)];
          others += BIT_COUNT[(blocksIn(columns[col], 1 - side) >> level) & ((1 << tall) - 1)];
        }
        if (own > 0) worth += GROWTH ** own * BLOCKED ** others;
      }
    }
  }
  return worth;
}

const leadIn = (position) =>
  worthOf(position, position.mover) - worthOf(position, 1 - position.mover);

function leadAfter(position, move, dice) {
  const tries = usesChance(move) ? TRIES_OF_CHANCE : 1;
  const rectangle = GROWTH ** (position.terms.short * position.terms.long + 1);
  let total = 0;
  for (let tried = 0; tried < tries; tried++) {
    const child = new Position().copy(position);
    const verdict = play(child, move, dice);
    total += verdict === OPEN ? leadIn(child) : verdict === WON ? rectangle : -rectangle;
  }
  return total / tries;
}

export function greedyPlayer(state, _seat, { seed, earlier }) {
  const position = Position.of(state);
  const win = shortestWin(position, 2);
  if (win || earlier > 0) return actionsOf(position, win ?? []);
  const dice = new QuickDice(seed);
  const moves = new Int32Array(MAX_MOVES);
  let best = { line: [], lead: leadIn(position) };
  for (const move of moves.subarray(0, listMoves(position, position.ready(), moves))) {
    const lead = leadAfter(position, move, dice);
    if (lead > best.lead) best = { line: [move], lead };
  }
  return actionsOf(position, best.line);
}
