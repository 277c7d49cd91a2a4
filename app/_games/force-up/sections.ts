// The sections of the catalogue that several screens send to the browser.
import type { Section } from "@/lib/platform/i18n/sections";

export const TABLE_SECTIONS: Section[] = [
  "clock",
  "force-up.aim",
  "force-up.blunder",
  "force-up.board",
  "force-up.buttons",
  "force-up.colors",
  "force-up.notes",
  "force-up.powers",
  "force-up.table",
  "force-up.told",
  "table",
];

export const REPLAY_SECTIONS: Section[] = [
  ...TABLE_SECTIONS,
  "fairDice",
  "force-up.ending",
  "force-up.refusals",
  "force-up.replay",
  "force-up.study",
  "records",
  "replay",
];
