// A game of Force Up that lives in this browser alone.
import {
  afterRequest,
  COMPUTER,
  contextOf,
  logged,
  PERSON,
  type KeptGame,
} from "@/app/_ui/local/local-game";
import type { Level } from "@/lib/engine/computer";
import type { Outcome } from "@/lib/engine/game";
import { apply, outcome, start } from "@/lib/games/force-up/rules/engine";
import type { Color } from "@/lib/games/force-up/rules/names";
import type { Action, ForceUpTypes, Settings, Side } from "@/lib/games/force-up/rules/schemas";
import { rematchSettings } from "@/lib/games/force-up/rules/seating";
import { moverOf, other } from "@/lib/games/force-up/rules/state";

export interface LocalTerms {
  settings: Settings;
  colors: [Color, Color];
  /** Without a level, two people share the screen. */
  computer?: Level;
}

export interface LocalGame extends KeptGame<ForceUpTypes> {
  resigned?: Side;
}

export function newLocalGame(
  { settings, colors, computer }: LocalTerms,
  seed: string,
  now: Date,
): LocalGame {
  const { state, tips } = start(settings, colors, contextOf(seed, now));
  const empty = { seed, settings, computer, state, version: 0, tips: [], events: [] };
  return logged(empty, null, [{ action: { type: "start-game" }, tips }], now);
}

/** The game after the mover's actions, or null if none of them could be played. */
export function afterActions(game: LocalGame, actions: Action[], now: Date): LocalGame | null {
  const request = { seat: moverOf(game.state), actions };
  return afterRequest<ForceUpTypes, LocalGame>({ apply, outcome }, game, request, now);
}

/** The person, or of two people the one to move. */
export function resignerOf({ computer, state }: LocalGame): Side {
  return computer ? PERSON : moverOf(state);
}

export function afterResigning(game: LocalGame, now: Date): LocalGame {
  const resigned = resignerOf(game);
  return logged({ ...game, resigned }, resigned, [{ action: { type: "resign" }, tips: [] }], now);
}

export function outcomeOf({ resigned, state }: LocalGame): Outcome | null {
  if (resigned === undefined) return outcome(state);
  return { winners: [other(resigned)], reason: "resignation" };
}

export function isUnderWay(game: LocalGame | null): boolean {
  return game !== null && outcomeOf(game) === null;
}

export function isComputersTurn(game: LocalGame): boolean {
  return Boolean(game.computer) && isUnderWay(game) && moverOf(game.state) === COMPUTER;
}

/** The same terms, with the other player moving first. */
export function rematchTerms({ settings, state, computer }: LocalGame): LocalTerms {
  return { settings: rematchSettings(settings, state, 0), colors: state.colors, computer };
}
