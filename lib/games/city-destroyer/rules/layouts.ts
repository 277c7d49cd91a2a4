import type { Draw } from "../../../engine/dice";
import { shuffled } from "../../../engine/shuffle";
import type { City } from "./city";
import type { Layout } from "./names";

interface Plan {
  side: number;
  /** How many lots hold glass, wood and metal. Together they are about four in five. */
  buildings: [number, number, number];
}

const PLANS: Record<Layout, Plan> = {
  easy: { side: 5, buildings: [20, 0, 0] },
  medium: { side: 6, buildings: [8, 21, 0] },
  hard: { side: 6, buildings: [5, 17, 7] },
  extreme: { side: 7, buildings: [6, 9, 24] },
};

/** Records are checked against this, so a plan or its order must never change. */
export function randomCity(layout: Layout, draw: Draw): City {
  const { side, buildings } = PLANS[layout];
  const built = buildings.flatMap((count, index) => Array<number>(count).fill(index + 1));
  const lots = shuffled([...built, ...Array<number>(side ** 2 - built.length).fill(0)], draw);
  return Array.from({ length: side }, (_, row) => lots.slice(row * side, (row + 1) * side));
}
