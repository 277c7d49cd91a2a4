import { fairDice } from "@/lib/engine/dice";
import type { Choice, Settings, View } from "@/lib/games/city-destroyer/rules/schemas";
import { start } from "@/lib/games/city-destroyer/rules/start";

const SAMPLE_DICE = fairDice("0".repeat(64), "sample");

/** A city of the kind that the settings would give. */
export function sampleView(settings: Settings, choice: Choice): View {
  return start(settings, [choice, {}], { dice: SAMPLE_DICE, now: 0 }).state;
}
