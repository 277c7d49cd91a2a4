import { expect } from "vitest";

const FEWEST_SAMPLES = 2000;
const FEWEST_EACH = 50;
/** The standard normal quantile for one chance in a thousand. */
const Z = 3.09;

/** Wilson and Hilferty's approximation of the chi-square quantile. */
function criticalValue(freedom) {
  const variance = 2 / (9 * freedom);
  return freedom * (1 - variance + Z * Math.sqrt(variance)) ** 3;
}

/** Holds `sample(0)`, `sample(1)`, … to exactly `outcomes` different results, all equally likely. */
export function expectEven(outcomes, sample) {
  const each = Math.max(FEWEST_EACH, Math.ceil(FEWEST_SAMPLES / outcomes));
  const counts = new Map();
  for (let seed = 0; seed < outcomes * each; seed++) {
    const key = JSON.stringify(sample(seed));
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(outcomes);
  const chiSquare = [...counts.values()].reduce((sum, n) => sum + (n - each) ** 2 / each, 0);
  expect(chiSquare).toBeLessThan(criticalValue(outcomes - 1));
}
