import { randomHex } from "@/app/_ui/browser/random";
import { writeStored } from "@/app/_ui/browser/use-stored";
import { gameSlot } from "@/app/_ui/local/game-slot";
import { newLocalGame, type LocalTerms } from "./game";
import { isLocalGame } from "./is-local-game";
import { GAME_KEY, STAGED_KEY } from "./keys";

const slot = gameSlot(GAME_KEY, isLocalGame);

export const { read: readLocalGame, useGame: useLocalGame, advance: advanceLocalGame } = slot;

/** Replaces whatever game this browser held. */
export function startLocalGame(terms: LocalTerms): void {
  writeStored(STAGED_KEY, null);
  slot.replace(newLocalGame(terms, randomHex(32), new Date()));
}
