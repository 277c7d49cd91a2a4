// A game of any kind that lives in this browser alone, and how it moves on.
import type { Level } from "@/lib/engine/computer";
import { commitmentTo, fairDice } from "@/lib/engine/dice";
import type { Context, GameTypes, Outcome, Rules, Seat } from "@/lib/engine/game";
import { playActions } from "@/lib/engine/play-actions";
import { computerName } from "@/lib/platform/i18n/player-names";
import type { GameEvent, GameRecord } from "@/lib/service/api/shapes";

/** The seats in a game against the computer. */
export const PERSON = 0;
export const COMPUTER = 1;

/** Browsers hold games of this shape, so a new field has to be optional. */
export interface KeptGame<T extends GameTypes> {
  seed: string;
  settings: T["settings"];
  /** Without a level, people share the screen. */
  computer?: Level;
  state: T["state"];
  version: number;
  /** What the latest request moved. */
  tips: T["tip"][];
  /** One for each version. A game that began without a log never gets one. */
  events?: GameEvent<T>[];
}

export function contextOf(seed: string, now: Date): Context {
  return { dice: fairDice(seed, ""), now: now.getTime() };
}

export function logged<T extends GameTypes, Game extends KeptGame<T>>(
  game: Game,
  seat: Seat | null,
  steps: Pick<GameEvent<T>, "action" | "tips">[],
  now: Date,
): Game {
  const at = now.toISOString();
  const added = steps.map((step, index) => ({
    version: game.version + index + 1,
    seat,
    ...step,
    at,
  }));
  return {
    ...game,
    version: game.version + steps.length,
    tips: steps.flatMap((step) => step.tips),
    events: game.events && [...game.events, ...added],
  };
}

/** The game after a seat's actions, or null if none of them could be played. */
export function afterRequest<T extends GameTypes, Game extends KeptGame<T>>(
  rules: Pick<Rules<T>, "apply" | "outcome">,
  game: Game,
  { seat, actions }: { seat: Seat; actions: T["action"][] },
  now: Date,
): Game | null {
  const played = playActions(rules, game.state, seat, actions, contextOf(game.seed, now));
  if (!played.ok || played.steps.length === 0) return null;
  return logged<T, Game>({ ...game, state: played.state }, seat, played.steps, now);
}

export function tipsSince<T extends GameTypes>(
  { events = [] }: KeptGame<T>,
  version: number,
): T["tip"][] {
  return events.slice(version).flatMap((event) => event.tips);
}

interface RecordFacts extends Pick<GameRecord, "kind" | "rulesVersion"> {
  /** By seat. */
  names: string[];
  choices: unknown[];
  outcome: Outcome | null;
}

/** The same record as a stored game has. Null for a game without a log. */
export function recordOfKeptGame(
  { seed, settings, state, computer, events }: KeptGame<GameTypes>,
  { kind, rulesVersion, names, choices, outcome }: RecordFacts,
): GameRecord | null {
  if (!events?.[0]) return null;
  const commitment = commitmentTo(seed);
  return {
    format: "force-up-record",
    formatVersion: 1,
    rulesVersion,
    id: `local-${commitment.slice(0, 12)}`,
    kind,
    status: outcome ? "finished" : "active",
    players: names.map((username, seat) => ({
      username,
      seat: choices[seat],
      ...(computer && seat === COMPUTER && { username: computerName(computer), computer }),
    })),
    you: computer ? PERSON : null,
    settings,
    outcome,
    fairness: { commitment, nonce: "", seed: outcome ? seed : null },
    startedAt: events[0].at,
    events,
    state,
  };
}
