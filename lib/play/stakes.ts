import { cardStakes } from "../cards/stakes";
import type { Queries } from "../db/client";
import type { GameTypes, Seat } from "../games/game";
import type { Step } from "../games/play-actions";
import type { Problem } from "../problem";
import { cityStakes } from "../progress/stakes";
import { blocksStakes } from "../scores/stakes";
import type { Terms } from "./challenges";
import type { Change } from "./commit";
import type { LoadedGame, StoredGame } from "./stored-game";

/** A move that was played as it stood when its time ran out. It was under way `from` and `to`. */
export interface CutShort {
  seat: Seat;
  from: number;
  to: number;
  /** Stores its parts again, so that it can go on. */
  restore(tx: Queries): Promise<void>;
}

/** What a game asks of its players' accounts, and gives to them. Its rules know nothing of that. */
export interface Stakes<T extends GameTypes = GameTypes> {
  /** The terms as they will be stored, or why the challenger may not offer them. */
  completeTerms?(terms: Terms<T>): Promise<Terms<T> | Problem>;
  /** Why a player may not join with this choice. */
  refuseSeat?(
    queries: Queries,
    userId: string,
    settings: T["settings"],
    choice: T["choice"],
  ): Promise<Problem | null>;
  /** For a game that stores part of a move outside its state: a request's actions, held against that. */
  completeActions?(
    gameId: string,
    state: T["state"],
    seat: Seat,
    actions: T["action"][],
    now: Date,
  ): Promise<T["action"][] | Problem>;
  /** What such a part comes to when a timer or the clock runs out. Null if the seat has stored none. */
  actionOutOfTime?(gameId: string, seat: Seat): Promise<T["action"] | null>;
  /** Such moves, for an operator's credit to take back. Expects the whole log, and `Rules.resuming`. */
  movesCutShort?(game: LoadedGame, state: T["state"]): CutShort[];
  /** Why a seat may not resign just now. */
  refuseResignation?(game: StoredGame, state: T["state"], seat: Seat): Problem | null;
  /** Why a player cannot pay for these steps. */
  refuseSteps?(userId: string, steps: Step<T>[]): Promise<Problem | null>;
  /** Whether `book` has anything to do, and so whether the change needs a transaction. */
  isMovedBy?(change: Change): boolean;
  /**
   * Charges and rewards, in the transaction that stores the change. `game` holds that already.
   * False if it cannot be paid.
   */
  book?(tx: Queries, game: StoredGame, change: Change, now: Date): Promise<boolean>;
  /** Takes back what `book` gave for the ending of a game that is being reopened. */
  takeBackRewards?(tx: Queries, game: StoredGame): Promise<void>;
}

const STAKES = new Map<string, unknown>([
  ["city-destroyer", cityStakes],
  ["falling-blocks", blocksStakes],
  ["cards", cardStakes],
]) as Map<string, Stakes>;

export function stakesOf(kind: string): Stakes | undefined {
  return STAKES.get(kind);
}

export function kindsWith(hook: keyof Stakes): string[] {
  return [...STAKES].flatMap(([kind, stakes]) => (hook in stakes ? [kind] : []));
}
