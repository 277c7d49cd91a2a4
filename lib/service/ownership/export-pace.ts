import { setTimeout } from "node:timers/promises";

const LONGEST_REST_MS = 50;

let line: Promise<unknown> = Promise.resolve();

/** All exports of this instance work one step at a time, and rest for as long as each took. */
export function inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
  let began = 0;
  const result = line.then(() => ((began = performance.now()), step()));
  const rest = (): Promise<void> =>
    setTimeout(Math.min(performance.now() - began, LONGEST_REST_MS));
  line = result.then(rest, rest);
  return result;
}
