import { useState } from "react";
import { stands, type Cell } from "@/lib/games/city-destroyer/rules/city";
import { obstacleTo } from "@/lib/games/city-destroyer/rules/engine";
import type { Strike, StrikeTip, View } from "@/lib/games/city-destroyer/rules/schemas";
import { abilityObstacle } from "@/lib/games/city-destroyer/rules/state";
import { strikeTip } from "@/lib/games/city-destroyer/rules/tips";

export interface Plan {
  cell: Cell | null;
  ability: boolean;
  heavy: boolean;
}

/** The move that a player is putting together. */
export interface Move extends Plan {
  strike: Strike | null;
  aim: StrikeTip | null;
  change(changes: Partial<Plan>): void;
  cancel(): void;
}

const NO_PLAN: Plan = { cell: null, ability: false, heavy: false };

export function useMove(view: View, active: boolean): Move {
  const [held, hold] = useState({ turn: view.turn, ...NO_PLAN });
  const plan = active && held.turn === view.turn ? held : NO_PLAN;
  const ability = plan.ability && abilityObstacle(view, view.mover) === null;
  const cell = plan.cell && stands(view.city, plan.cell) ? plan.cell : null;
  const plain: Strike | null = cell && {
    type: "strike",
    row: cell[0],
    col: cell[1],
    ...(ability && { ability }),
  };
  const heavy = plan.heavy && !(plain && obstacleTo(view, { ...plain, heavy: true }));
  const strike = plain && { ...plain, ...(heavy && { heavy }) };
  return {
    ...{ cell, ability, heavy, strike },
    aim: strike && strikeTip(view, strike),
    change: (changes) => hold({ ...plan, ...changes, turn: view.turn }),
    cancel: () => hold({ ...NO_PLAN, turn: view.turn }),
  };
}
