import type { GameUi } from "@/app/_ui/game-ui";
import { MAIN_KIND } from "@/lib/games/main-kind";
import { cardsUi } from "./(cards)";
import { cityDestroyerUi } from "./(city-destroyer)";
import { fallingBlocksUi } from "./(falling-blocks)";
import { forceUpUi } from "./(force-up)";

// A game's components only ever get that game's data, which the types cannot follow through a lookup.
export const ALL_UIS = [
  forceUpUi,
  cityDestroyerUi,
  fallingBlocksUi,
  cardsUi,
] as unknown as GameUi[];

export const OTHER_UIS = ALL_UIS.filter(({ kind }) => kind !== MAIN_KIND);

export function uiOf(kind: string): GameUi | undefined {
  return ALL_UIS.find((ui) => ui.kind === kind);
}
