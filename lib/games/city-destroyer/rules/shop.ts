import { POWER_UPS, type PowerUp } from "./names";
import type { Side, Tip, View } from "./schemas";

export const WIN_POINTS = 50;

export const WARES = ["plague", ...POWER_UPS] as const;
export type Ware = (typeof WARES)[number];

/** A won game brings about 65 points, so Plague takes some fifteen wins and a power-up less than one. */
export const PRICES: Record<Ware, number> = {
  plague: 1000,
  recharge: 40,
  "heavy-hit": 50,
  hint: 25,
};

export function pointsFor({ felled }: Pick<View, "felled">, side: Side, won: boolean): number {
  return felled[side] + (won ? WIN_POINTS : 0);
}

/** A late move spends nothing, whatever was asked for, so this goes by what happened. */
export function powerUpsIn(tips: Tip[]): PowerUp[] {
  return tips.flatMap((tip): PowerUp[] => {
    if (tip.type === "strike") return tip.heavy ? ["heavy-hit"] : [];
    return tip.type === "recharge" || tip.type === "hint" ? [tip.type] : [];
  });
}
