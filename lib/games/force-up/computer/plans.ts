// Finds the ways to play a turn that are worth a closer look.
import { listMoves, MAX_MOVES, play, type Move } from "./core/moves";
import { Position } from "./core/position";
import type { QuickDice } from "./core/quick-dice";
import { OPEN } from "./core/rectangles";
import { chancesAfter, usesChance } from "./instinct";
import { chancesOf } from "./network";
import { NO_CHANCE } from "./solver";

/** Sure moves, and then either the end of the turn or a gamble: a power with chance. */
export interface Plan {
  moves: Move[];
  /** The position after `moves`. */
  position: Position;
  gamble: Move | null;
  /** The mover's chances at first sight. */
  guess: number;
}

/** How many plans are extended by a further power, at each length. */
const BEAM = [1, 8, 4, 2];
const MAX_PLANS = 48;
const GAMBLE_TRIES = 8;

/** The plan of a line of play that does not end the game before its gamble. */
export function planOf(root: Position, line: Move[], dice: QuickDice): Plan {
  const gamble = line.find(usesChance) ?? null;
  const moves = gamble === null ? line : line.slice(0, line.indexOf(gamble));
  const position = new Position().copy(root);
  for (const move of moves) play(position, move, NO_CHANCE);
  const guess =
    gamble === null ? chancesOf(position) : chancesAfter(position, gamble, dice, GAMBLE_TRIES);
  return { moves, position, gamble, guess };
}

export function lineOf({ moves, gamble }: Plan): Move[] {
  return gamble === null ? moves : [...moves, gamble];
}

/** A beam search within the turn. The best-looking plans come first, and passing is always one. */
export function* findPlans(root: Position, dice: QuickDice): Generator<void, Plan[]> {
  const passing = planOf(root, [], dice);
  const found: Plan[] = [];
  const reached = new Set<number>();
  let latest = [passing];
  for (const width of BEAM) {
    const parents = bestOf(
      latest.filter((plan) => plan.gamble === null),
      width,
    );
    latest = [];
    for (const parent of parents) {
      latest.push(...extensionsOf(parent, reached, dice));
      yield;
    }
    found.push(...latest);
  }
  return bestOf([passing, ...bestOf(found, MAX_PLANS - 1)], MAX_PLANS);
}

function extensionsOf(parent: Plan, reached: Set<number>, dice: QuickDice): Plan[] {
  const moves = new Int32Array(MAX_MOVES);
  const count = listMoves(parent.position, parent.position.ready(), moves);
  const plans: Plan[] = [];
  const child = new Position();
  for (const move of moves.subarray(0, count)) {
    if (usesChance(move)) {
      plans.push({
        ...parent,
        gamble: move,
        guess: chancesAfter(parent.position, move, dice, GAMBLE_TRIES),
      });
      continue;
    }
    // Wins are the solver's to find.
    if (play(child.copy(parent.position), move, NO_CHANCE) !== OPEN) continue;
    if (reached.has(child.hash())) continue;
    reached.add(child.hash());
    const guess = chancesAfter(parent.position, move, dice, 1);
    if (guess > 0)
      plans.push({
        moves: [...parent.moves, move],
        position: new Position().copy(child),
        gamble: null,
        guess,
      });
  }
  return plans;
}

function bestOf(plans: Plan[], count: number): Plan[] {
  return plans.toSorted((one, other) => other.guess - one.guess).slice(0, count);
}
