// What a person's request and a computer's have in common: how actions are checked and played.
import type { GameTypes, Rules, Seat } from "../../engine/game";
import type { Played } from "../../engine/play-actions";
import { invalidField, isProblem, problem, type Problem } from "../../platform/problem";
import { validate } from "../../platform/validate";
import type { Change } from "../store/change";
import type { StoredGame } from "../store/stored-game";
import type { Readable } from "../store/views";
import { JOBS, type Order } from "../threads/jobs";
import { offThread, refuseMoreWork } from "../threads/off-thread";
import { positionOf } from "./commit";

export function readActions(rules: Rules, sent: unknown[]): GameTypes["action"][] | Problem {
  const actions: GameTypes["action"][] = [];
  for (const [index, input] of sent.entries()) {
    const last = actions.at(-1);
    if (last && rules.endsRequest(last)) {
      return invalidField(`actions.${index}`, "after-last-action", { type: last.type });
    }
    const action = validate(rules.schemas.action, input, {
      at: ["actions", index],
      kind: rules.kind,
    });
    if (isProblem(action)) return action;
    actions.push(action);
  }
  return actions;
}

interface Move {
  seat: Seat;
  actions: GameTypes["action"][];
}

type PlayedChange = Required<Pick<Change, "seat" | "position" | "steps" | "refused">> | Problem;

/** Plays a seat's actions in memory, with the game's dice. */
export function changeFrom(
  game: StoredGame,
  { rules, state }: Readable,
  move: Move,
  now: Date,
): PlayedChange {
  return changeOf(rules, move.seat, JOBS.play(orderOf(game, state, move, now)));
}

/** The same for actions that a player has chosen, or set going, and that may thus take long. */
export async function changeFromRequest(
  game: StoredGame,
  { rules, state }: Readable,
  move: Move,
  now: Date,
): Promise<PlayedChange> {
  if (!rules.mayTakeLong?.(move.actions)) return changeFrom(game, { rules, state }, move, now);
  const { userId } = game.players[move.seat]!;
  const refused = userId && refuseMoreWork(userId);
  if (refused) return refused;
  const order = orderOf(game, state, move, now);
  return changeOf(rules, move.seat, await offThread(ownerOf(game, move.seat), "play", order));
}

/** Whose share of the threads a seat's work is taken from. A computer's is its challenger's. */
export function ownerOf({ id, players }: StoredGame, seat: Seat): string {
  return players[seat]!.userId ?? players[0]!.userId ?? id;
}

function orderOf(game: StoredGame, state: unknown, move: Move, now: Date): Order<"play"> {
  const { kind, seed, nonce } = game;
  return { kind, seed, nonce, now: now.getTime(), state, ...move };
}

function changeOf(rules: Rules, seat: Seat, played: Played<GameTypes>): PlayedChange {
  if (!played.ok) return problem("action-refused", { kind: rules.kind, refused: played.refused });
  const { steps, refused } = played;
  return { seat, position: positionOf(rules, played.state), steps, refused };
}
