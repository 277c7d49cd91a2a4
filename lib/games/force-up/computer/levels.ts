import type { Level } from "../../../engine/computer";
import { lowestBit } from "./core/columns";
import type { Move } from "./core/moves";
import type { Position } from "./core/position";
import type { QuickDice } from "./core/quick-dice";
import { bestMove, instinctiveLine, NO_MOVE } from "./instinct";
import { lookAhead } from "./lookahead";

/** A line ends with the turn, or with a power whose luck the computer has to see first. */
type Strategy = (position: Position, dice: QuickDice) => Iterator<Move[], Move[]>;

export const STRATEGIES: Record<Level, Strategy> = {
  1: inOneStep(onePowerAtRandom),
  2: inOneStep(bestSinglePower),
  3: inOneStep(instinctiveLine),
  4: lookAhead,
};

function inOneStep(choose: (position: Position, dice: QuickDice) => Move[]): Strategy {
  return (position, dice) => ({ next: () => ({ done: true, value: choose(position, dice) }) });
}

/** Thinks of one power only, so it misses most wins and most threats. */
function onePowerAtRandom(position: Position, dice: QuickDice): Move[] {
  const owned = powersIn(position.terms.owned[position.mover]!);
  return singleMove(position, 1 << owned[dice.draw(owned.length)]!, dice);
}

function bestSinglePower(position: Position, dice: QuickDice): Move[] {
  return singleMove(position, position.ready(), dice);
}

function singleMove(position: Position, powers: number, dice: QuickDice): Move[] {
  const { owned, cooldown } = position.terms;
  const hasPlayed = powersIn(owned[position.mover]!).some(
    (power) => position.wait(power) > cooldown,
  );
  const move = hasPlayed ? NO_MOVE : bestMove(position, powers & position.ready(), dice);
  return move === NO_MOVE ? [] : [move];
}

function powersIn(bits: number): number[] {
  return bits === 0 ? [] : [lowestBit(bits), ...powersIn(bits & (bits - 1))];
}
