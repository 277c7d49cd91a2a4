import { db } from "../db/client";
import { Prisma } from "../db/generated/client";
import type { Outcome, Rules, Seat } from "../games/game";
import type { RefusedAction, Step } from "../games/play-actions";
import type { LoadedGame } from "./stored-game";

/** A state, and the facts about it that the game's row repeats. */
export interface Position {
  state: unknown;
  rulesVersion: number;
  turn: number;
  toMove: Seat[];
  outcome: Outcome | null;
}

export interface Change {
  position: Position;
  steps: Step[];
  requestId?: string;
  refused?: RefusedAction | null;
  /** Set when the change rests on more than the version, such as on a standing offer. */
  sameRevision?: true;
}

export function positionOf(rules: Rules, state: unknown): Position {
  return {
    state,
    rulesVersion: rules.version,
    turn: rules.turn(state),
    toMove: rules.toMove(state),
    outcome: rules.outcome(state),
  };
}

function jsonOrNull(value: unknown): string | null {
  return value === null || value === undefined ? null : JSON.stringify(value);
}

/**
 * Writes the caller's change to a game, its log and its seats in one statement, and so in one
 * transaction. Returns the game as it then stands, or null if another request changed it first.
 */
export async function commit(
  game: LoadedGame,
  change: Change,
  now: Date,
): Promise<LoadedGame | null> {
  const { position, steps } = change;
  const { outcome, toMove, turn } = position;
  const version = game.version + steps.length;
  const status = outcome ? "finished" : "active";
  const turnOpen = turn === game.turn && toMove.includes(game.you);

  const [written] = await db().$queryRaw<{ revision: number; drawOffers: Seat[] }[]>`
    WITH changed AS (
      UPDATE "Game" SET
        version = ${version}, revision = revision + 1, status = ${status}::"GameStatus",
        state = ${JSON.stringify(position.state)}::jsonb, "rulesVersion" = ${position.rulesVersion},
        turn = ${turn}, "toMove" = ${toMove}::int[], "turnOpen" = ${turnOpen},
        outcome = ${jsonOrNull(outcome)}::jsonb, "movedAt" = ${now},
        -- Playing on declines an offer of a draw, and keeps one's own.
        "drawOffers" = CASE WHEN ${!outcome} AND ${game.you} = ANY("drawOffers")
                            THEN "drawOffers" ELSE '{}' END
      WHERE id = ${game.id} AND version = ${game.version}
        ${change.sameRevision ? Prisma.sql`AND revision = ${game.revision}` : Prisma.empty}
      RETURNING id, revision, "drawOffers"
    ), logged AS (
      INSERT INTO "Turn" ("gameId", version, seat, "requestId", steps, refused, at)
      SELECT id, ${version}, ${game.you}, ${change.requestId ?? null},
             ${JSON.stringify(steps)}::jsonb, ${jsonOrNull(change.refused)}::jsonb, ${now}
      FROM changed
    ) ${outcome ? closeSeats(outcome, now) : Prisma.empty}
    SELECT revision, "drawOffers" FROM changed`;

  if (!written) return null;
  return { ...game, ...position, ...written, version, status, turnOpen, movedAt: now };
}

function closeSeats({ winners }: Outcome, now: Date): Prisma.Sql {
  return Prisma.sql`, closed AS (
    UPDATE "Seat" SET status = 'finished', "finishedAt" = ${now},
      result = CASE WHEN ${winners.length === 0} THEN 'drawn'
                    WHEN seat = ANY(${winners}::int[]) THEN 'won'
                    ELSE 'lost' END::"SeatResult"
    WHERE "gameId" IN (SELECT id FROM changed)
  )`;
}

/**
 * Runs a read and a conditional write until the write holds. `attempt` returns null when another
 * request got in between; since that one made progress, this always ends.
 */
export async function untilCommitted<Result>(
  attempt: () => Promise<Result | null>,
): Promise<Result> {
  for (;;) {
    const result = await attempt();
    if (result !== null) return result;
  }
}
