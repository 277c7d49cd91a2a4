import { saveJson } from "@/app/_ui/record/download";
import { writeDefinition } from "@/lib/games/cards/file";
import type { Definition } from "@/lib/games/cards/rules/definition";

export function exportDefinition(definition: Definition): void {
  const stem = definition.name
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 60);
  saveJson(writeDefinition(definition), `${stem || "card-game"}.json`);
}
