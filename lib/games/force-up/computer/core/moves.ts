import { POWERS, type Power } from "../../rules/names";
import { POWER_RULES } from "../../rules/powers";
import type { PowerAction } from "../../rules/schemas";
import { actionFor, targetsOf } from "../../rules/targets";
import { filled, lowestBit } from "./columns";
import * as effects from "./effects";
import { latestColumn } from "./falling";
import type { Position } from "./position";
import type { Chance } from "./quick-dice";
import { judge, type Verdict } from "./rectangles";

/** A use of a power in one number: the power, and above it two columns or levels. */
export type Move = number;

/** No position has more uses than this. */
export const MAX_MOVES = 176;

const FIRST_LINE = 5;
const SECOND_LINE = 9;

export function powerOf(move: Move): number {
  return move & ((1 << FIRST_LINE) - 1);
}

function firstLine(move: Move): number {
  return (move >> FIRST_LINE) & 15;
}

export function actionOf(position: Position, move: Move): PowerAction {
  const power = POWERS[powerOf(move)]!;
  return actionFor(power, flipRows(position, power, [firstLine(move), move >> SECOND_LINE]));
}

export function moveOf(position: Position, action: PowerAction): Move {
  const [first = 0, second = 0] = flipRows(position, action.type, targetsOf(action));
  return POWERS.indexOf(action.type) | (first << FIRST_LINE) | (second << SECOND_LINE);
}

/** Turns rows into levels, or back, and puts a swap's two lines in order. */
function flipRows({ rows }: Position, power: Power, lines: number[]): number[] {
  const { target } = POWER_RULES[power];
  return lines
    .slice(0, target?.count ?? 0)
    .map((line) => (target?.axis === "row" ? rows - 1 - line : line))
    .sort((one, other) => one - other);
}

// The next two functions switch on the power, where the plain rules have a table, because the
// compiler can inline a case and cannot inline a call through a table.

/** Plays a legal move in place. */
export function play(position: Position, move: Move, chance: Chance): Verdict {
  const power = powerOf(move);
  const line = firstLine(move);
  position.rest(power, position.terms.cooldown + 1);
  // prettier-ignore
  switch (POWERS[power]) {
    case "swap-cols": effects.swapColumns(position, line, move >> SECOND_LINE); break;
    case "swap-rows": effects.swapRows(position, line, move >> SECOND_LINE); break;
    case "pull-out-bottom": effects.pullOut(position, line, 0); break;
    case "pull-out-top": effects.pullOut(position, line, position.rows - 1); break;
    case "pull-out-left": effects.pullOut(position, 0, line); break;
    case "pull-out-right": effects.pullOut(position, position.cols - 1, line); break;
    case "pull-up-left": effects.pullUp(position, line, true); break;
    case "pull-up-right": effects.pullUp(position, line, false); break;
    case "rotate-cw": effects.quarterTurn(position, true); break;
    case "rotate-ccw": effects.quarterTurn(position, false); break;
    case "rotate-180": effects.halfTurn(position); break;
    case "control-own": position.setControl(position.mover, line); break;
    case "control-opponent": position.setControl(position.mover ^ 1, line); break;
    case "intervene-own": effects.intervene(position, position.mover, chance); break;
    case "intervene-opponent": effects.intervene(position, position.mover ^ 1, chance); break;
    case "shuffle-row": effects.shuffleRow(position, line, chance); break;
    case "shuffle-col": effects.shuffleColumn(position, line, chance); break;
    case "shuffle-rows": effects.shuffleRows(position, chance); break;
    case "shuffle-cols": effects.shuffleColumns(position, chance); break;
    case "shuffle-board": effects.shuffleBoard(position, chance); break;
  }
  return judge(position);
}

/** Writes the legal uses of `powers` into `moves`, and returns how many there are. */
export function listMoves(position: Position, powers: number, moves: Int32Array): number {
  const { columns, rows, cols, mover } = position;
  // Levels that hold a block, or have a gap to the left or the right of one; and columns likewise.
  let usedLevels = 0;
  let gapsOnLeft = 0;
  let gapsOnRight = 0;
  let usedColumns = 0;
  let fullColumns = 0;
  for (let col = 0, onLeft = filled(columns[0]!); col < cols; col++) {
    const cells = filled(columns[col]!);
    usedLevels |= cells;
    gapsOnLeft |= cells & ~onLeft;
    gapsOnRight |= onLeft & ~cells;
    usedColumns |= (cells & 1) << col;
    fullColumns |= (cells >> (rows - 1)) << col;
    onLeft = cells;
  }

  let count = 0;
  for (; powers !== 0; powers &= powers - 1) {
    const power = lowestBit(powers);
    // The lines that the power can aim at. One without a target has line 0.
    let lines = 1;
    // prettier-ignore
    switch (POWERS[power]) {
      case "swap-cols": count = listSwaps(power, usedColumns, cols, moves, count); continue;
      // A top block that swaps with an empty row falls back, so a block has to lie above the lower row.
      case "swap-rows": count = listSwaps(power, usedLevels >> 1, rows, moves, count); continue;
      case "pull-out-bottom": case "shuffle-col": lines = usedColumns; break;
      case "pull-out-top": lines = fullColumns; break;
      case "pull-out-left": lines = filled(columns[0]!); break;
      case "pull-out-right": lines = filled(columns[cols - 1]!); break;
      case "pull-up-left": lines = gapsOnLeft; break;
      case "pull-up-right": lines = gapsOnRight; break;
      case "control-own": case "control-opponent": lines = (1 << cols) - 1; break;
      case "intervene-own": lines = latestColumn(position, mover) < 0 ? 0 : 1; break;
      case "intervene-opponent": lines = latestColumn(position, mover ^ 1) < 0 ? 0 : 1; break;
      case "shuffle-row": lines = usedLevels; break;
    }
    for (; lines !== 0; lines &= lines - 1)
      moves[count++] = power | (lowestBit(lines) << FIRST_LINE);
  }
  return count;
}

/** Adds every pair of lines of which at least one is in `moving`. */
function listSwaps(
  power: number,
  moving: number,
  lineCount: number,
  moves: Int32Array,
  count: number,
): number {
  for (let one = 0; moving >> one !== 0; one++) {
    const partners = (moving >> one) & 1 ? (1 << lineCount) - 1 : moving;
    const swap = power | (one << FIRST_LINE);
    for (let others = partners & (-2 << one); others !== 0; others &= others - 1) {
      moves[count++] = swap | (lowestBit(others) << SECOND_LINE);
    }
  }
  return count;
}
