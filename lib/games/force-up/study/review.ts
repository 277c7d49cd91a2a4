// The top level's opinion of positions and turns. Its budgets are in nodes and its dice are fixed,
// so a game gets the same review every time.
import { think } from "../../../engine/computer";
import type { Move } from "../computer/core/moves";
import { Position } from "../computer/core/position";
import { QuickDice } from "../computer/core/quick-dice";
import { Futures } from "../computer/futures";
import { actionsOf, certainScore, movesOf } from "../computer/lines";
import { lookAhead } from "../computer/lookahead";
import { searchOf } from "../computer/meter";
import { planOf } from "../computer/plans";
import { shortestWin } from "../computer/solver";
import type { Action, Side, State } from "../rules/schemas";
import { moverOf } from "../rules/state";
import type { Decision, PlayedTurn } from "./turns";

const SEARCH_NODES = 1_000_000;
const FUTURES = 72;
/** Nobody is blamed for missing a longer win than this. */
const LONGEST_FAIR_WIN = 3;
/** How much of its player's chances a turn has to give away, to be marked. */
const BLUNDER = 0.15;
const SLIP = 0.06;

/** A position as the computer sees it. */
export interface Assessment {
  /** Seat 0's winning chances from 0 to 1, with a draw as half a win. Seat 1 has the rest. */
  chances: number;
  /** Its choice for the mover, up to `end-turn`, a power with chance, or the win. */
  best: Action[];
  /** Whether `best` wins on the spot. */
  wins: boolean;
}

export interface Mistake {
  type: "missed-win" | "blunder" | "slip";
  /** Where the player chose. After a power with chance, that is in mid-turn. */
  state: State;
  /** The power with chance that led there, if one did. */
  after?: Action;
  /** Empty if they resigned. */
  played: Action[];
  better: Action[];
  /** The winning chances that it cost them, from 0 to 1. */
  cost: number;
}

export interface TurnReview {
  turn: number;
  seat: Side;
  /** Seat 0's winning chances once the turn was played, as in `Assessment`. */
  chances: number;
  mistake: Mistake | null;
}

/** Expects a position in a turn: no draft, and no result. */
export function assess(state: State): Assessment {
  const position = Position.of(state);
  const line = bestLine(position);
  return {
    chances: forSeat0(moverOf(state), chancesWith(position, line)),
    best: actionsOf(position, line),
    wins: certainScore(position, line) === 1,
  };
}

export function reviewTurn({ turn, seat, decisions, end, resigned }: PlayedTurn): TurnReview {
  const won = end.result?.winner === seat;
  const found = won ? [] : [...decisions.map(mistakeIn), resigned && winResigned(end)];
  const mistakes = found.flatMap((mistake, index) =>
    mistake ? { ...mistake, after: decisions[index - 1]?.actions.at(-1) } : [],
  );
  const mistake =
    mistakes.find(({ type }) => type === "missed-win") ??
    mistakes.toSorted((one, other) => other.cost - one.cost)[0] ??
    null;
  return { turn, seat, chances: chancesAtEnd(end, decisions.at(-1)?.actions.at(-1)), mistake };
}

function chancesAtEnd(end: State, lastAction: Action | undefined): number {
  if (end.result) return end.result.winner === null ? 0.5 : forSeat0(end.result.winner, 1);
  // A game that was given up in mid-turn leaves its mover's powers still to be played.
  if (lastAction?.type !== "end-turn") return assess(end).chances;
  return forSeat0(moverOf(end), chancesWith(Position.of(end), []));
}

function mistakeIn({ state, actions: played }: Decision): Mistake | null {
  const position = Position.of(state);
  const playedChances = chancesWith(position, movesOf(position, played));
  const win = shortestWin(position, LONGEST_FAIR_WIN);
  const line = win ?? bestLine(position);
  const cost = chancesWith(position, line) - playedChances;
  if (!win && cost < SLIP) return null;
  const wins = certainScore(position, line) === 1;
  const type = wins ? "missed-win" : cost < BLUNDER ? "slip" : "blunder";
  return { type, state, played, better: actionsOf(position, line), cost };
}

function winResigned(state: State): Mistake | null {
  const position = Position.of(state);
  const win = shortestWin(position, LONGEST_FAIR_WIN);
  return (
    win && { type: "missed-win", state, played: [], better: actionsOf(position, win), cost: 1 }
  );
}

function bestLine(position: Position): Move[] {
  const search = searchOf(lookAhead(position, new QuickDice(1)), (line) => line);
  return shortestWin(position, LONGEST_FAIR_WIN) ?? think(search, (nodes) => nodes >= SEARCH_NODES);
}

/** These futures are not those that chose the best line, which would flatter it. */
function chancesWith(position: Position, line: Move[]): number {
  const certain = certainScore(position, line);
  if (certain !== null) return certain;
  const dice = new QuickDice(2);
  const plan = planOf(position, line, dice);
  const futures = new Futures(dice.next);
  let total = 0;
  for (let future = 0; future < FUTURES; future++) total += futures.imagine(plan, future);
  return total / FUTURES;
}

function forSeat0(side: Side, chances: number): number {
  return side === 0 ? chances : 1 - chances;
}
