import { shareOfTurn, think, TURN_MS, type Level } from "@/lib/engine/computer";
import type { GameTypes, Rules, Seat } from "@/lib/engine/game";

interface MoveJob<T extends GameTypes> {
  view: T["view"];
  seat: Seat;
  level: Level;
  turn: number;
  /** How many searches this turn has had. */
  earlier: number;
  /** A budget for the turn in place of the time, which also makes the answer repeatable. */
  nodes: number | null;
}

export type ComputerJobs<T extends GameTypes> = { move(job: MoveJob<T>): T["action"][] };

/** What a game's worker exposes, so that no search holds up the page. */
export function computerJobs<T extends GameTypes>(
  computer: NonNullable<Rules<T>["computer"]>,
): ComputerJobs<T> {
  return {
    move({ view, seat, level, turn, earlier, nodes }) {
      const share = shareOfTurn(earlier);
      const deadline = performance.now() + share * TURN_MS;
      const seed = nodes === null ? crypto.getRandomValues(new Uint32Array(1))[0]! : turn + earlier;
      return think(computer(view, seat, level, seed), (used) =>
        nodes === null ? performance.now() >= deadline : used >= share * nodes,
      );
    },
  };
}
