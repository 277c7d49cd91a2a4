// A small network that judges positions. `npm run train` teaches it by self-play.
import { openColumns } from "./core/falling";
import type { Position } from "./core/position";
import { describe, Features } from "./features";
import { meter, NODES_PER_JUDGEMENT } from "./meter";
import stored from "./weights.json" with { type: "json" };

export const HIDDEN_UNITS = 24;

/** A unit below 0 passes on this share, so that none is ever lost to training. */
export const LEAK = 0.1;

/** weights.json holds whole thousandths. */
export const STORED_SCALE = 1000;

/** The output's weight for each hidden unit, and then each feature's. */
export const weights = Float64Array.from(stored.flat(), (weight) => weight / STORED_SCALE);

const features = new Features();
const sums = new Float64Array(HIDDEN_UNITS);

/** The mover's winning chances on ending the turn here, with a draw as half a win. */
export function chancesOf(position: Position): number {
  meter.nodes += NODES_PER_JUDGEMENT;
  if (openColumns(position) === 0) return 0.5;
  describe(position, features);
  return predict(features, sums);
}

/** Leaves each hidden unit's input in `hidden`. */
export function predict({ numbers, values, count }: Features, hidden: Float64Array): number {
  // Four units at a time keep their sums in registers.
  for (let unit = 0; unit < HIDDEN_UNITS; unit += 4) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let index = 0; index < count; index++) {
      const at = (numbers[index]! + 1) * HIDDEN_UNITS + unit;
      const value = values[index]!;
      a += value * weights[at]!;
      b += value * weights[at + 1]!;
      c += value * weights[at + 2]!;
      d += value * weights[at + 3]!;
    }
    hidden[unit] = a;
    hidden[unit + 1] = b;
    hidden[unit + 2] = c;
    hidden[unit + 3] = d;
  }
  let logit = 0;
  for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
    logit += weights[unit]! * Math.max(hidden[unit]!, LEAK * hidden[unit]!);
  }
  return 1 / (1 + Math.exp(-logit));
}
