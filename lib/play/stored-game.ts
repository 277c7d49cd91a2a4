import type { Proof } from "../accounts/credentials";
import type { GameJson } from "../api/shapes";
import { db } from "../db/client";
import { Prisma, type Game } from "../db/generated/client";
import type { Outcome, Seat } from "../games/game";
import type { RefusedAction, Step } from "../games/play-actions";
import { problem, type Problem } from "../problem";

export interface StoredPlayer {
  userId: string;
  username: string;
  choice: unknown;
}

/** A row of the log. `at` is in milliseconds since 1970. */
export interface LogEntry {
  version: number;
  seat: Seat | null;
  steps: Step[];
  refused: RefusedAction | null;
  at: number;
}

/** A game's row with its players, as one of them reads it. It holds the seed: never send it. */
export interface StoredGame extends Omit<Game, "state" | "settings" | "outcome"> {
  state: unknown;
  settings: unknown;
  outcome: Outcome | null;
  players: StoredPlayer[];
  you: Seat;
}

export interface LoadedGame extends StoredGame {
  rematch: GameJson["rematch"];
  /** The rows that the read asked for, oldest first. */
  log: LogEntry[];
}

/** Which rows of the log to read along with a game. */
export type LogPart = { since: number } | { lastEvents: number } | { requestId: string } | null;

/** The columns of a `StoredGame`, given the game as `g` and the reader's seat as `mine`. */
export const GAME_COLUMNS = Prisma.sql`
  g.*, mine.seat AS you,
  (SELECT json_agg(
            json_build_object('userId', u.id, 'username', u.username, 'choice', s.choice)
            ORDER BY s.seat)
   FROM "Seat" s JOIN "User" u ON u.id = s."userId"
   WHERE s."gameId" = g.id) AS players`;

const REMATCH_COLUMN = Prisma.sql`
  CASE WHEN g.status = 'finished' THEN
    (SELECT json_build_object('challengeId', offer.id, 'by', s.seat, 'gameId', next.id)
     FROM "Challenge" offer
     JOIN "Seat" s ON s."gameId" = g.id AND s."userId" = offer."challengerId"
     LEFT JOIN "Game" next ON next."challengeId" = offer.id
     WHERE offer."rematchOfId" = g.id)
  END AS rematch`;

/** Checks the caller and reads the game in one round trip. Other people's games do not exist. */
export async function loadGame(
  proof: Proof,
  id: string,
  part: LogPart = null,
): Promise<LoadedGame | Problem> {
  const [row] = await db().$queryRaw<(LoadedGame | { id: null })[]>`
    SELECT ${GAME_COLUMNS}, ${REMATCH_COLUMN}, ${logColumn(part)} AS log
    FROM "Credential" c
    LEFT JOIN "Seat" mine ON mine."gameId" = ${id} AND mine."userId" = c."userId"
    LEFT JOIN "Game" g ON g.id = mine."gameId"
    WHERE c.hash = ${proof}`;
  if (!row) return problem("not-signed-in");
  return row.id === null ? problem("not-found") : row;
}

function logColumn(part: LogPart): Prisma.Sql {
  if (!part) return Prisma.sql`'[]'::json`;
  return Prisma.sql`
    (SELECT coalesce(json_agg(
              json_build_object(
                'version', t.version, 'seat', t.seat, 'steps', t.steps, 'refused', t.refused,
                'at', extract(epoch FROM t.at) * 1000)
              ORDER BY t.version), '[]')
     FROM "Turn" t
     WHERE t."gameId" = g.id AND ${logCondition(part)})`;
}

function logCondition(part: NonNullable<LogPart>): Prisma.Sql {
  if ("since" in part) return Prisma.sql`t.version > ${part.since}`;
  if ("lastEvents" in part) return Prisma.sql`t.version > g.version - ${part.lastEvents}`;
  return Prisma.sql`t.seat = mine.seat AND t."requestId" = ${part.requestId}`;
}
