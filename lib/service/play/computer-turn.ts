import { randomInt } from "node:crypto";
import { shareOfTurn } from "../../engine/computer";
import type { GameTypes, Seat } from "../../engine/game";
import { config } from "../../platform/config";
import { spend } from "../../platform/limits";
import { log } from "../../platform/log";
import { isProblem } from "../../platform/problem";
import type { RunningClock } from "../clocks/running-clock";
import type { Change } from "../store/change";
import { userIdsOf } from "../store/players";
import type { LoadedGame } from "../store/stored-game";
import { readState, type Readable } from "../store/views";
import { offThread } from "../threads/off-thread";
import { commit } from "./commit";
import { changeFromRequest, ownerOf, readActions } from "./requests";

/** A turn that this many searches have not ended is ended without one. */
const MOST_SEARCHES = 64;
/** Whoever moved this recently is taken to be at the board still. */
const AT_BOARD_MS = 30_000;

/** The log must hold the very time that the rules were given, or a replay could differ. */
type TimedChange = Change & { at: Date };

/** One request of a computer's, about to be made. */
interface Mover {
  game: LoadedGame;
  readable: Readable;
  seat: Seat;
  clock: RunningClock;
}

/**
 * Plays a computer's whole turn, in as many requests as chance splits it into. Returns the game as
 * it then stands, or null if a person changed it first.
 */
export async function playComputerTurn(
  from: LoadedGame,
  seat: Seat,
  clock: RunningClock,
): Promise<LoadedGame | null> {
  const people = userIdsOf(from.players);
  const quiet = people.length === 1 && clock().getTime() - from.movedAt.getTime() < AT_BOARD_MS;
  // Past the challenger's allowance it still moves, but costs no more than any other request.
  const hurried = (await spend("computer-turn", people[0]!, clock())) !== null;
  let game: LoadedGame | null = from;
  for (let earlier = 0; game && earlier <= MOST_SEARCHES; earlier++) {
    const readable = readState(game);
    if (!readable) throw new Error(`The computer cannot read game ${game.id}.`);
    const mover: Mover = { game, readable, seat, clock };
    const share = hurried ? 0 : shareOfTurn(earlier);
    const found = earlier < MOST_SEARCHES && (await searchedChange(mover, share));
    const { at, ...change } = found || (await plainChange(mover));
    game = await commit(game, { ...change, quiet }, at);
    if (!game?.turnOpen) break;
  }
  return game;
}

/** Null if the search fails, or comes up with something that cannot be played. */
async function searchedChange(mover: Mover, share: number): Promise<TimedChange | null> {
  const { game, readable, seat } = mover;
  const { rules, state } = readable;
  const level = game.players[seat]!.computer!;
  try {
    const actions = await offThread(ownerOf(game, seat), "search", {
      ...{ kind: game.kind, view: rules.view(state, seat), seat, level },
      ...{ seed: randomInt(2 ** 32), share, nodes: config().computerNodes },
    });
    return await checkedChange(mover, actions);
  } catch (error) {
    log.error({ err: error, gameId: game.id }, "The computer's search failed.");
    return null;
  }
}

/** Keeps a game going without a search: it ends the turn if it may, and else does anything legal. */
function plainChange(mover: Mover): Promise<TimedChange> {
  const { rules, state } = mover.readable;
  const legal = rules.legalActions(state, mover.seat);
  const ending = legal.filter((action) => rules.endsRequest(action));
  return checkedChange(mover, [...ending, ...legal].slice(0, 1));
}

async function checkedChange(
  { game, readable, seat, clock }: Mover,
  found: GameTypes["action"][],
): Promise<TimedChange> {
  if (found.length === 0) throw new Error("There is no action to play.");
  const actions = readActions(readable.rules, found);
  const at = clock();
  const change = isProblem(actions)
    ? actions
    : await changeFromRequest(game, readable, { seat, actions }, at);
  if (isProblem(change)) throw new Error(`Refused: ${JSON.stringify({ found, ...change })}`);
  return { ...change, at };
}
