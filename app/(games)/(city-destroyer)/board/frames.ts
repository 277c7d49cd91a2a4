import type { City } from "@/lib/games/city-destroyer/rules/city";
import type { Ruins, Tip } from "@/lib/games/city-destroyer/rules/schemas";
import { withSide } from "@/lib/games/city-destroyer/rules/state";
import { afterTip } from "@/lib/games/city-destroyer/rules/tips";

export type MovingTip = Extract<Tip, { type: "strike" | "decay" }>;

/** One tip on its way across the screen. */
export interface Frame {
  /** Unique, for an element that has to be new in each frame. */
  key: number;
  before: Ruins;
  after: Ruins;
  tip: MovingTip;
}

let nextKey = 0;

export function isMoving(tip: Tip): tip is MovingTip {
  return tip.type === "strike" || tip.type === "decay";
}

/** The marks of still earlier moves cannot be worked out backwards, and are left off. */
function beforeTip(ruins: Ruins, tip: MovingTip): Ruins {
  if (tip.type === "strike" && tip.ability === "earthquake") {
    const [row, col] = tip.from;
    const shrunk = (city: City): City =>
      tip.axis === "rows" ? city.toSpliced(row, 1) : city.map((lots) => lots.toSpliced(col, 1));
    const [city, materials] = [shrunk(ruins.city), shrunk(ruins.materials)];
    return { ...ruins, city, materials, decaying: [[], []], struck: [] };
  }
  const city = ruins.city.map((lots) => [...lots]);
  for (const { cell, hits, left } of tip.damage) city[cell[0]]![cell[1]] = left + hits;
  const fallen = tip.damage.filter(({ left }) => left === 0).length;
  const rotting = tip.type === "decay" ? tip.damage.map(({ cell }) => cell) : [];
  return {
    city,
    materials: ruins.materials,
    felled: withSide(ruins.felled, tip.seat, ruins.felled[tip.seat] - fallen),
    decaying: withSide(ruins.decaying, tip.seat, rotting),
    struck: [],
  };
}

/** The frames that play `tips` and end at `ruins`. */
export function framesEndingAt(ruins: Ruins, tips: Tip[]): Frame[] {
  const moving = tips.filter(isMoving);
  let before = moving.reduceRight(beforeTip, ruins);
  return moving.map((tip) => {
    const frame = { key: nextKey++, before, after: afterTip(before, tip), tip };
    before = frame.after;
    return frame;
  });
}
