// A player's own run while it is under way: reading what the server has, and adding to it.
import type { Proof } from "../accounts/credentials";
import type { PartReceipt, PartRequest } from "../api/falling-blocks";
import { db } from "../db/client";
import { KIND, MOST_INPUTS } from "../games/falling-blocks/limits";
import { continues, type Part } from "../games/falling-blocks/parts";
import { faultIn } from "../games/falling-blocks/referee";
import type { Action, State } from "../games/falling-blocks/schemas";
import type { Seat } from "../games/game";
import { commit, untilCommitted } from "../play/commit";
import { loadOwnGame } from "../play/current-game";
import { changeFrom } from "../play/requests";
import type { OwnGame } from "../play/stored-game";
import { readState, type Readable } from "../play/views";
import { isProblem, problem, type Problem } from "../problem";
import { appendPart, readParts } from "./run-parts";
import { refusal } from "./stakes";

interface OpenRun extends Readable {
  game: OwnGame;
  state: State;
}

/** The caller names the seat, since a browser may hold a run of whoever was signed in before. */
async function openRun(
  proof: Proof,
  id: string,
  seat: Seat,
  now: Date,
): Promise<OpenRun | Problem> {
  const game = await loadOwnGame(proof, id, now);
  if (isProblem(game)) return game;
  if (game.kind !== KIND) return problem("not-found");
  if (game.you !== seat) return problem("not-a-player");
  if (!game.toMove.includes(seat)) return refusal("not-your-turn");
  const readable = readState(game);
  if (!readable) return problem("unreadable-game");
  const state = readable.state as State;
  return state.startedAt[seat] === null ? refusal("not-started") : { ...readable, game, state };
}

export async function readRun(
  proof: Proof,
  id: string,
  wanted: { seat: Seat; from: number },
  now: Date,
): Promise<Part | Problem> {
  const run = await openRun(proof, id, wanted.seat, now);
  if (isProblem(run)) return run;
  const { from, inputs, ticks } = await readParts(db(), id, wanted.seat, wanted.from);
  return { from, inputs, ticks };
}

/** A part may repeat inputs that the server has, so sending one again does no harm. */
export function extendRun(
  proof: Proof,
  id: string,
  { seat, last, ...part }: PartRequest,
  now: Date,
): Promise<PartReceipt | Problem> {
  const receipt = { from: part.from + part.inputs.length, ticks: part.ticks };
  return untilCommitted(async () => {
    const run = await openRun(proof, id, seat, now);
    if (isProblem(run)) return run;
    if (receipt.from > MOST_INPUTS) return refusal("too-many-inputs");
    const fault = faultIn(part, run.state, seat, now.getTime());
    if (fault) return refusal(fault);

    const stored = await readParts(db(), id, seat, last ? 0 : part.from);
    const inputs = [...stored.inputs.slice(0, part.from - stored.from), ...part.inputs];
    const log = { inputs, ticks: part.ticks };
    const leavesGap = part.from > stored.from + stored.inputs.length;
    if (leavesGap || !continues(log, stored)) return refusal("differs");
    if (!last) return (await appendPart(run.game, seat, stored, part)) ? receipt : null;

    const finish: Action = { type: "finish", ...log };
    const change = changeFrom(run.game, run, { seat, actions: [finish] }, now);
    if (isProblem(change)) return change;
    return (await commit(run.game, change, now)) && receipt;
  });
}
