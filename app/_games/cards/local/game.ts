// The card game that lives in this browser.
import { randomHex } from "@/app/_ui/browser/random";
import { writeStored } from "@/app/_ui/browser/use-stored";
import { gameSlot } from "@/app/_ui/local/game-slot";
import { contextOf, logged, type KeptGame } from "@/app/_ui/local/local-game";
import { start } from "@/lib/games/cards/rules/engine";
import { stateSchema, type CardTypes, type Settings } from "@/lib/games/cards/rules/schemas";

export interface LocalSeat {
  name: string;
  isComputer: boolean;
}

export interface LocalGame extends KeptGame<CardTypes> {
  seats: LocalSeat[];
  /** The page to go back to. */
  from: string;
}

function isLocalGame(stored: unknown): stored is LocalGame {
  const { seats, events, state } = (stored ?? {}) as Partial<LocalGame>;
  return Array.isArray(seats) && Array.isArray(events) && stateSchema.safeParse(state).success;
}

export const localSlot = gameSlot("cards:local", isLocalGame);

export const STAGED_KEY = "cards:local:staged";

export function startLocalGame(settings: Settings, seats: LocalSeat[], from: string): void {
  const [seed, now] = [randomHex(32), new Date()];
  const { state, tips } = start(settings, seats, contextOf(seed, now));
  const game: LocalGame = { seed, settings, seats, from, state, version: 0, tips: [], events: [] };
  // They are kept by version, which the new game will reach too.
  writeStored(STAGED_KEY, null);
  localSlot.replace(
    logged<CardTypes, LocalGame>(game, null, [{ action: { type: "start-game" }, tips }], now),
  );
}
