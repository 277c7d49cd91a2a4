// The sections of the catalogue that several screens send to the browser.
import type { Section } from "@/lib/platform/i18n/sections";

const CITY_TABLE_SECTIONS: Section[] = [
  "city-destroyer.abilities",
  "city-destroyer.board",
  "city-destroyer.ending",
  "city-destroyer.monsters",
  "city-destroyer.notes",
  "city-destroyer.refusals",
  "sound",
  "city-destroyer.table",
  "city-destroyer.told",
  "clock",
  "table",
];

/** A table at which moves are made. */
export const CITY_PLAY_SECTIONS: Section[] = [
  ...CITY_TABLE_SECTIONS,
  "city-destroyer.buttons",
  "city-destroyer.powerUps",
];

export const CITY_REPLAY_SECTIONS: Section[] = [
  ...CITY_TABLE_SECTIONS,
  "city-destroyer.replay",
  "city-destroyer.tips",
  "fairDice",
  "records",
  "replay",
];
