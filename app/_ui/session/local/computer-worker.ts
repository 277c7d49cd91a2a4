// Every game's computer thinks here, so that no search holds up the page.
import { expose } from "comlink";
import { shareOfTurn, think, TURN_MS, type Level } from "@/lib/engine/computer";
import type { GameTypes, Seat } from "@/lib/engine/game";
import { rulesOf } from "@/lib/games/registry";

interface MoveJob {
  kind: string;
  view: unknown;
  seat: Seat;
  level: Level;
  turn: number;
  /** How many searches this turn has had. */
  earlier: number;
  /** A budget for the turn in place of the time, which also makes the answer repeatable. */
  nodes: number | null;
}

function move({ kind, view, seat, level, turn, earlier, nodes }: MoveJob): GameTypes["action"][] {
  const share = shareOfTurn(earlier);
  const deadline = performance.now() + share * TURN_MS;
  const seed = nodes === null ? crypto.getRandomValues(new Uint32Array(1))[0]! : turn + earlier;
  return think(rulesOf(kind)!.computer!(view, seat, level, seed), (used) =>
    nodes === null ? performance.now() >= deadline : used >= share * nodes,
  );
}

const JOBS = { move };
export type ComputerJobs = typeof JOBS;

expose(JOBS);
