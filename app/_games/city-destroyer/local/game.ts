// A game of City Destroyer that lives in this browser alone.
import { z } from "zod";
import { randomHex } from "@/app/_ui/browser/random";
import { gameSlot } from "@/app/_ui/local/game-slot";
import { afterRequest, contextOf, logged, PERSON, type KeptGame } from "@/app/_ui/local/local-game";
import { LEVELS } from "@/lib/engine/computer";
import type { Outcome } from "@/lib/engine/game";
import { cityDestroyer } from "@/lib/games/city-destroyer";
import {
  settingsSchema,
  stateSchema,
  tipSchema,
  type Action,
  type CityTypes,
  type Side,
  type State,
} from "@/lib/games/city-destroyer/rules/schemas";
import { other } from "@/lib/games/city-destroyer/rules/state";

export interface LocalGame extends KeptGame<CityTypes> {
  resigned?: Side;
}

export type LocalTerms = Pick<LocalGame, "settings" | "computer"> & Pick<State, "monsters">;

const shape = z.object({
  seed: z.string().regex(/^[0-9a-f]{64}$/),
  settings: settingsSchema,
  computer: z.literal(LEVELS).optional(),
  state: stateSchema,
  version: z.int(),
  tips: z.array(tipSchema),
  events: z.array(z.object({ tips: z.array(tipSchema) })),
  resigned: z.literal([0, 1]).optional(),
});

export const localSlot = gameSlot(
  "city-destroyer:one-screen",
  (stored): stored is LocalGame => shape.safeParse(stored).success,
);

/** Replaces whatever game this browser held. */
export function startLocalGame({ settings, monsters, computer }: LocalTerms): void {
  const [seed, now] = [randomHex(32), new Date()];
  const choices = monsters.map((monster) => ({ monster }));
  const { state, tips } = cityDestroyer.start(settings, choices, contextOf(seed, now));
  const empty: LocalGame = { seed, settings, computer, state, version: 0, tips: [], events: [] };
  localSlot.replace(logged(empty, null, [{ action: { type: "start-game" }, tips }], now));
}

/** The same terms, with the sides changed. */
export function startRematch({ settings, state, computer }: LocalGame): void {
  const changed = cityDestroyer.rematch(settings, state, [0, 1]);
  startLocalGame({ settings: changed, monsters: state.monsters, computer });
}

/** Plays the mover's actions. Says whether the rules allowed them. */
export function playLocally(game: LocalGame, actions: Action[]): boolean {
  const next = afterRequest(cityDestroyer, game, { seat: game.state.mover, actions }, new Date());
  if (next) localSlot.advance(game, next);
  return next !== null;
}

/** The person, or of two people the one to move. */
export function resignerOf({ computer, state }: LocalGame): Side {
  return computer ? PERSON : state.mover;
}

export function resignLocally(game: LocalGame): void {
  const resigned = resignerOf(game);
  const steps = [{ action: { type: "resign" }, tips: [] }];
  localSlot.advance(game, logged({ ...game, resigned }, resigned, steps, new Date()));
}

export function outcomeOf({ resigned, state }: LocalGame): Outcome | null {
  if (resigned === undefined) return cityDestroyer.outcome(state);
  return { winners: [other(resigned)], reason: "resignation" };
}
