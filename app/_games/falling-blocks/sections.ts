// The sections of the catalogue that several screens send to the browser.
import type { Section } from "@/lib/platform/i18n/sections";

export const BLOCKS_RUN_SECTIONS: Section[] = [
  "falling-blocks.controls",
  "falling-blocks.figures",
  "falling-blocks.result",
  "falling-blocks.run",
  "falling-blocks.scores",
  "falling-blocks.shapes",
  "sound",
  "table",
];

export const BLOCKS_REPLAY_SECTIONS: Section[] = [
  "fairDice",
  "falling-blocks.figures",
  "falling-blocks.refusals",
  "falling-blocks.replay",
  "falling-blocks.run",
  "falling-blocks.tips",
  "records",
  "replay",
  "table",
];
