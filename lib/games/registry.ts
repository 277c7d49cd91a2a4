import type { Rules } from "../engine/game";
import { cardGames } from "./cards";
import { cityDestroyer } from "./city-destroyer";
import { fallingBlocks } from "./falling-blocks";
import { forceUp } from "./force-up";

/** The site's main game comes first. */
export const ALL_RULES: readonly Rules[] = [forceUp, cityDestroyer, fallingBlocks, cardGames];

export function rulesOf(kind: string): Rules | undefined {
  return ALL_RULES.find((rules) => rules.kind === kind);
}
