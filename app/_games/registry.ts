import { cardsUi } from "./cards";
import { cityDestroyerUi } from "./city-destroyer";
import { fallingBlocksUi } from "./falling-blocks";
import { forceUpUi } from "./force-up";
import type { GameUi } from "../_ui/game-ui";

// A game's components only ever get that game's data, which the types cannot follow through a lookup.
export const GAME_UIS = new Map<string, unknown>([
  ["force-up", forceUpUi],
  ["city-destroyer", cityDestroyerUi],
  ["falling-blocks", fallingBlocksUi],
  ["cards", cardsUi],
]) as Map<string, GameUi>;

/** The game that the site leads with. */
export const MAIN_UI = forceUpUi;

export function uiOf(kind: string): GameUi | undefined {
  return GAME_UIS.get(kind);
}
