// A run reaches the server in parts, and each must continue those before it.
import type { Log } from "./run";

/** The end of a log: its inputs from number `from` on, counted from 0, and its whole length in ticks. */
export interface Part extends Log {
  from: number;
}

export function partOf({ inputs, ticks }: Log, from: number): Part {
  return { from, inputs: inputs.slice(from), ticks };
}

/**
 * Whether `later` is `earlier`, or could have grown from it: it changes no input, and adds none to
 * a time that has been played. Both are whole logs, or parts with the same `from`.
 */
export function continues(later: Log, earlier: Log): boolean {
  const [nextTick] = later.inputs[earlier.inputs.length] ?? [later.ticks];
  return (
    Math.min(nextTick, later.ticks) >= earlier.ticks &&
    earlier.inputs.every(
      ([tick, input], index) =>
        later.inputs[index]?.[0] === tick && later.inputs[index][1] === input,
    )
  );
}
