import type { Level } from "../../../engine/computer";
import { shuffled } from "../../../engine/shuffle";
import type { Power } from "../rules/names";
import type { State } from "../rules/schemas";
import { moverOf, other, poolOf } from "../rules/state";
import { endTurn } from "./core/falling";
import { Position } from "./core/position";
import { bitsOf } from "./core/power-bits";
import type { QuickDice } from "./core/quick-dice";
import { OPEN } from "./core/rectangles";
import { chancesOf } from "./network";

/** How many boards each level weighs the powers on. With none, it picks at random. */
const BOARDS: Record<Level, number> = { 1: 0, 2: 2, 3: 20, 4: 500 };

/**
 * Picks the power that makes most difference between having it and facing it, on boards of random
 * drops and with the other picks made at random. It yields its choice so far.
 */
export function* drafting(state: State, level: Level, dice: QuickDice): Generator<Power, Power> {
  const draw = (bound: number): number => dice.draw(bound);
  const picker = moverOf(state);
  const worths = shuffled(poolOf(state.powers), draw).map((power) => ({ power, worth: 0 }));
  const favourite = (): Power =>
    worths.reduce((best, next) => (next.worth > best.worth ? next : best)).power;

  for (let boards = 0; boards < BOARDS[level]; boards++) {
    const position = randomBoard(state, dice);
    const pool = shuffled(poolOf(state.powers), draw);
    for (const entry of worths) {
      const rest = pool.filter((power) => power !== entry.power);
      const [mine, theirs] = [picker, other(picker)].map((side) => {
        const open = Math.max(0, state.powersEach - state.powers[side].length - 1);
        return bitsOf([...state.powers[side], ...rest.splice(0, open)]);
      }) as [number, number];
      const bit = bitsOf([entry.power]);
      entry.worth +=
        chancesWith(position, picker, mine | bit, theirs) -
        chancesWith(position, picker, mine, theirs | bit);
    }
    yield favourite();
  }
  return favourite();
}

/** A board from the part of the game in which it is usually decided. */
function randomBoard(state: State, dice: QuickDice): Position {
  const position = Position.of(state);
  const area = state.win.rows * state.win.cols;
  const next = new Position();
  for (let drops = area + dice.draw(2 * area); drops > 0; drops--) {
    if (endTurn(next.copy(position), dice) !== OPEN) break;
    position.copy(next);
  }
  return position;
}

function chancesWith(position: Position, side: number, own: number, others: number): number {
  position.terms = { ...position.terms, owned: side === 0 ? [own, others] : [others, own] };
  return position.mover === side ? chancesOf(position) : 1 - chancesOf(position);
}
