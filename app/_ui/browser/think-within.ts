import { think, TURN_MS, type Search } from "@/lib/engine/computer";

interface Budget {
  /** Of a turn's. */
  share: number;
  /** A budget for the turn in place of the time, which also makes the answer repeatable. */
  nodes: number | null;
  turn: number;
}

export function thinkWithin<Result>(
  { share, nodes, turn }: Budget,
  begin: (seed: number) => Search<Result>,
): Result {
  const deadline = performance.now() + share * TURN_MS;
  const seed = nodes === null ? crypto.getRandomValues(new Uint32Array(1))[0]! : turn;
  return think(begin(seed), (used) =>
    nodes === null ? performance.now() >= deadline : used >= share * nodes,
  );
}
