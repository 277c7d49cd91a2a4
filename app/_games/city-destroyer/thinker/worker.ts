// Runs in a worker, so that no search holds up the page.
import { expose } from "comlink";
import { thinkWithin } from "@/app/_ui/browser/think-within";
import { shareOfTurn, type Level } from "@/lib/engine/computer";
import { computer } from "@/lib/games/city-destroyer/computer";
import type { Action, View } from "@/lib/games/city-destroyer/rules/schemas";

function move({
  view,
  level,
  nodes,
}: {
  view: View;
  level: Level;
  nodes: number | null;
}): Action[] {
  const budget = { share: shareOfTurn(0), nodes, turn: view.turn };
  return thinkWithin(budget, (seed) => computer(view, view.mover, level, seed));
}

const JOBS = { move };

export type Jobs = typeof JOBS;

expose(JOBS);
