import { randomHex } from "@/app/_ui/random";
import { writeStored } from "@/app/_ui/use-stored";
import { fairDice } from "@/lib/games/dice";
import { start } from "@/lib/games/force-up/engine";
import type { Color } from "@/lib/games/force-up/names";
import type { Settings, State, Tip } from "@/lib/games/force-up/schemas";
import type { Context } from "@/lib/games/game";

export const ONE_SCREEN_KEY = "force-up:one-screen";
export const ONE_SCREEN_STAGED_KEY = "staged:force-up:one-screen";

/** A game that lives in this browser alone. */
export interface OneScreenGame {
  seed: string;
  settings: Settings;
  state: State;
  version: number;
  /** What the latest request moved. */
  tips: Tip[];
}

export function contextOf({ seed }: Pick<OneScreenGame, "seed">): Context {
  return { dice: fairDice(seed, ""), now: Date.now() };
}

/** Replaces whatever game this browser held. */
export function startOneScreenGame(settings: Settings, colors: [Color, Color]): OneScreenGame {
  const seed = randomHex(32);
  const game = { seed, settings, version: 1, ...start(settings, colors, contextOf({ seed })) };
  writeStored(ONE_SCREEN_STAGED_KEY, null);
  writeStored(ONE_SCREEN_KEY, game);
  return game;
}
