import { lineCount, range, type Board } from "./board";
import type { Power } from "./names";
import { POWER_RULES } from "./powers";
import type { PowerAction } from "./schemas";

/** The rows or columns that an action names. */
export function targetsOf(action: PowerAction): number[] {
  if ("row" in action) return [action.row];
  if ("col" in action) return [action.col];
  if ("rows" in action) return action.rows;
  return "cols" in action ? action.cols : [];
}

/** The inverse of `targetsOf`. */
export function actionFor(type: Power, lines: number[]): PowerAction {
  const { target } = POWER_RULES[type];
  if (!target) return { type } as PowerAction;
  const named = target.count === 1 ? { [target.axis]: lines[0] } : { [`${target.axis}s`]: lines };
  return { type, ...named } as PowerAction;
}

/** Every way to aim a power at this board, legal or not. */
export function aimsOf(power: Power, board: Board): PowerAction[] {
  const { target } = POWER_RULES[power];
  if (!target) return [actionFor(power, [])];
  const lines = range(lineCount(board, target.axis));
  const aims =
    target.count === 1
      ? lines.map((line) => [line])
      : lines.flatMap((a) => lines.slice(a + 1).map((b) => [a, b]));
  return aims.map((aim) => actionFor(power, aim));
}
