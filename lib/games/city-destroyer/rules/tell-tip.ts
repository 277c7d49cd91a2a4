import type { Voice } from "../../../engine/voice";
import { lotName } from "./city";
import type { Tip } from "./schemas";

export function tellTip({ say, names }: Voice, tip: Tip): string {
  return say(`city-destroyer.tips.${tip.type}`, {
    name: ("seat" in tip && names[tip.seat]) || "",
    lot: tip.type === "strike" ? lotName(tip.from) : "",
    buildings: "damage" in tip ? tip.damage.length : 0,
  });
}
