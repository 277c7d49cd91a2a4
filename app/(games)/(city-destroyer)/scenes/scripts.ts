import type { Monster } from "@/lib/games/city-destroyer/rules/names";
import { REGIONS, type Region } from "../regions";

const BOSSES = REGIONS.map(({ boss }) => boss);
const PARTS = ["a", "b", "c", "d"] as const;

type Line =
  | `${"opening" | "ending"}.${"first" | "last" | Region["id"]}`
  | `banter.${Region["id"]}.${(typeof PARTS)[number]}`;

export interface Beat {
  line: Line;
  /** Everyone on stage, from left to right. */
  cast: Monster[];
  /** The speaker's place in the cast. The narrator has none. */
  speaker?: number;
}

export interface Script {
  staging: "descent" | "duel" | "jail";
  beats: Beat[];
}

export const OPENING: Script = {
  staging: "descent",
  beats: [
    { line: "opening.first", cast: [] },
    ...REGIONS.map(({ id }, speaker): Beat => {
      return { line: `opening.${id}`, cast: BOSSES.slice(0, speaker + 1), speaker };
    }),
    { line: "opening.last", cast: BOSSES },
  ],
};

export const ENDING: Script = {
  staging: "jail",
  beats: [
    { line: "ending.first", cast: BOSSES },
    ...REGIONS.map(({ id }, speaker): Beat => ({ line: `ending.${id}`, cast: BOSSES, speaker })),
    { line: "ending.last", cast: BOSSES },
  ],
};

/** The boss speaks first, and the player's monster has the last word. */
export function banter({ id, boss }: Region, hero: Monster): Script {
  const beats = PARTS.map((part, index): Beat => {
    return { line: `banter.${id}.${part}`, cast: [hero, boss], speaker: 1 - (index % 2) };
  });
  return { staging: "duel", beats };
}
