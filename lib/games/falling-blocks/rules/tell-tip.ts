import type { Voice } from "../../../engine/voice";
import type { Tip } from "./schemas";

export function tellTip({ say, names }: Voice, tip: Tip): string {
  const name = names[tip.seat] ?? "";
  return tip.type === "start"
    ? say("falling-blocks.tips.start", { name, seed: String(tip.pieceSeed) })
    : say("falling-blocks.tips.result", { name, score: tip.score, lines: tip.lines });
}
