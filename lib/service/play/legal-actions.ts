import { serverOf } from "../../games/servers";
import { isProblem, problem, type Problem } from "../../platform/problem";
import type { Proof } from "../accounts/credentials";
import type { ActionsJson } from "../api/shapes";
import { readState } from "../store/views";
import { JOBS } from "../threads/jobs";
import { offThread, refuseMoreWork } from "../threads/off-thread";
import { loadOwnGame } from "./current-game";
import { ownerOf } from "./requests";

/** What the caller may play now. Each can be sent as a request of its own. */
export async function listActions(
  proof: Proof,
  id: string,
  now: Date,
): Promise<ActionsJson | Problem> {
  const game = await loadOwnGame(proof, id, now);
  if (isProblem(game)) return game;
  const { kind, version, you: seat } = game;
  if (!game.toMove.includes(seat)) return { kind, version, actions: [], truncated: false };
  const readable = readState(game);
  if (!readable) return problem("unreadable-game");

  const order = { kind, state: readable.state, seat };
  const [owner, isSlow] = [ownerOf(game, seat), readable.rules.mayTakeLong?.([])];
  const refused = isSlow && refuseMoreWork(owner);
  if (refused) return refused;
  const { actions, truncated } = isSlow
    ? await offThread(owner, "listActions", order)
    : JOBS.listActions(order);
  const fitted = await serverOf(kind)?.fitActions?.(id, seat, actions);
  return { kind, version, actions: fitted ?? actions, truncated };
}
