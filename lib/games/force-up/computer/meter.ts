import type { Search } from "../../../engine/computer";

/**
 * Counts the search's work in nodes. Playing one move is a node, and judging a position counts as
 * many as take the same time. It is read before and after a step, so searches can share it.
 */
export const meter = { nodes: 0 };

export const NODES_PER_JUDGEMENT = 30;

/** A search over `steps`, which yield their best find so far and return the last. */
export function searchOf<Find, Result>(
  steps: Iterator<Find, Find>,
  resultOf: (find: Find) => Result,
): Search<Result> {
  let latest: IteratorResult<Find, Find> | undefined;
  return {
    step() {
      if (latest?.done) return 0;
      const before = meter.nodes;
      latest = steps.next();
      return latest.done ? 0 : Math.max(1, meter.nodes - before);
    },
    best: () => resultOf(latest!.value),
  };
}
