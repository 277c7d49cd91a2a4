import { stir } from "../../../engine/stir";
import { endTurn } from "./core/falling";
import { play } from "./core/moves";
import { Position } from "./core/position";
import { QuickDice } from "./core/quick-dice";
import { OPEN, scoreOf, type Verdict } from "./core/rectangles";
import { playByInstinct } from "./instinct";
import { chancesOf } from "./network";
import type { Plan } from "./plans";
import { canWin } from "./solver";

/** The opponent's turn and the planner's next. Longer futures cost more than they tell. */
const TURNS = 2;
const REPLY_CHAIN = 3;

/** Fractions of 2³² whose multiples spread evenly together: one for the gamble, and one a drop. */
const STRIDES = [2, 3, 7].map((prime) => ((Math.sqrt(prime) % 1) * 2 ** 32) | 0);

/**
 * Imagines how the game could go on. Future number `n` has the same luck after every plan, so the
 * difference between two plans shows in few futures.
 */
export class Futures {
  private readonly position = new Position();
  private readonly dice = new QuickDice(0);
  /** Whether the mover can win, by a position's hash. A plan has only as many replies as columns. */
  private readonly solved = new Map<number, boolean>();

  constructor(private readonly seed: number) {}

  /** The planner's chances at the end of one future. */
  imagine(plan: Plan, future: number): number {
    const position = this.position.copy(plan.position);
    const planner = position.mover;
    let verdict: Verdict = OPEN;
    if (plan.gamble !== null) {
      verdict = play(position, plan.gamble, this.diceFor(future, 0));
      if (verdict === OPEN) verdict = playByInstinct(position, this.dice);
    }
    for (let turn = 1; turn <= TURNS && verdict === OPEN; turn++) {
      verdict = endTurn(position, this.diceFor(future, turn));
      if (verdict !== OPEN) break;
      if (turn === 1 && this.replyWins(position)) return 0;
      verdict = playByInstinct(position, this.dice);
    }
    const chances = verdict === OPEN ? chancesOf(position) : scoreOf(verdict);
    return position.mover === planner ? chances : 1 - chances;
  }

  private diceFor(future: number, event: number): QuickDice {
    this.dice.next = (stir(this.seed, event) + Math.imul(future, STRIDES[event]!)) | 0;
    return this.dice;
  }

  /** The very next turn gets a closer look than instinct gives it. */
  private replyWins(position: Position): boolean {
    const hash = position.hash();
    const wins = this.solved.get(hash) ?? canWin(position, REPLY_CHAIN);
    this.solved.set(hash, wins);
    return wins;
  }
}
