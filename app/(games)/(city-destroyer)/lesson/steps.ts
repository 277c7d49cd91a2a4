import { drawnCity, type Cell } from "@/lib/games/city-destroyer/rules/city";
import type { Monster } from "@/lib/games/city-destroyer/rules/names";
import type { Action, State, Strike } from "@/lib/games/city-destroyer/rules/schemas";
import { openingState } from "@/lib/games/city-destroyer/rules/start";

export interface Step {
  id: "direction" | "gaps" | "materials" | "ability" | "last";
  city: string[];
  /** The one building whose strike completes the step. */
  target: Cell;
  /** With one, the strike must use its ability. */
  monster?: Monster;
  /** The rival's answer. */
  reply?: Strike;
}

export const STEPS: Step[] = [
  {
    id: "direction",
    city: ["1111", "1111", "1111", "1111"],
    target: [1, 1],
    reply: { type: "strike", row: 0, col: 1 },
  },
  { id: "gaps", city: ["1111", "1111", "11.1", "1111"], target: [0, 2] },
  { id: "materials", city: ["1.11", "1112", "2121", "1131"], target: [1, 2] },
  { id: "ability", city: ["1111", "1112", "1111", "2111"], target: [1, 1], monster: "explosion" },
  { id: "last", city: ["....", "..1.", "..1.", "..1."], target: [1, 2] },
];

export function startOf({ city, monster = "destroyer" }: Step): State {
  return openingState(drawnCity(city), 0, [monster, "destroyer"]);
}

export function mistakeIn({ target, monster }: Step, action: Action): "lot" | "ability" | null {
  if (action.type !== "strike" || String([action.row, action.col]) !== String(target)) return "lot";
  return monster && !action.ability ? "ability" : null;
}
