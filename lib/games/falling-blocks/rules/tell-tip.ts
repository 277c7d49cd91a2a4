import type { Voice } from "../../../engine/voice";
import type { Tip } from "./schemas";

export function tellTip({ say, names }: Voice, tip: Tip): string {
  const name = names[tip.seat] ?? "";
  return tip.type === "start"
    ? say("records.blocksTips.start", { name, seed: String(tip.pieceSeed) })
    : say("records.blocksTips.result", { name, score: tip.score, lines: tip.lines });
}
