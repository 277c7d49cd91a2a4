// The sections of the catalogue that several screens send to the browser.
import type { Section } from "@/lib/platform/i18n/sections";

export const FELT_SECTIONS: Section[] = ["cards.felt", "cards.log", "cards.words", "table"];

export const WORDING_SECTIONS: Section[] = ["cards.options", "cards.parameters", "cards.rules"];

export const CARDS_PLAY_SECTIONS: Section[] = [
  ...FELT_SECTIONS,
  ...WORDING_SECTIONS,
  "cards.assistant",
  "cards.explain",
  "cards.refusals",
  "cards.result",
  "cards.shipped",
  "cards.table",
];

export const CARDS_REPLAY_SECTIONS: Section[] = [
  ...FELT_SECTIONS,
  "cards.refusals",
  "cards.result",
  "fairDice",
  "records",
  "replay",
];
