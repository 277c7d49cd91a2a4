// The stored parts of the runs that are under way.
import type { Seat } from "../../../engine/game";
import { db, type Queries } from "../../../platform/db/client";
import type { Part } from "../rules/parts";
import type { Log } from "../rules/run";

interface Row extends Log {
  number: number;
  total: number;
}

/** `parts` counts all the parts of the run, whether or not this holds their inputs. */
export interface StoredPart extends Part {
  parts: number;
}

/** Rows in order, of which the last is the run's latest. */
function joined(rows: Row[], wanted: number): StoredPart {
  const { number: parts = 0, total = 0, ticks = 0 } = rows.at(-1) ?? {};
  const from = Math.min(wanted, total);
  const inputs = rows.flatMap((row) => row.inputs);
  return { parts, from, inputs: inputs.slice(inputs.length - (total - from)), ticks };
}

/** What the server has of a run from input `from` on, or from its end if that comes first. */
export async function readParts(
  queries: Queries,
  gameId: string,
  seat: Seat,
  from = 0,
): Promise<StoredPart> {
  // Each half has an index, so the earlier parts of a long run are never read.
  const rows = await queries.$queryRaw<Row[]>`
    SELECT number, inputs, total, ticks FROM "RunPart"
    WHERE "gameId" = ${gameId} AND seat = ${seat} AND total > ${from}
    UNION
    (SELECT number, inputs, total, ticks FROM "RunPart"
     WHERE "gameId" = ${gameId} AND seat = ${seat} ORDER BY number DESC LIMIT 1)
    ORDER BY number`;
  return joined(rows, from);
}

/**
 * Adds what `part` has beyond `stored`. False if another part, or a change to the game, came first.
 * The lock makes a run's ending wait for this part, or this part find the game changed.
 */
export async function appendPart(
  game: { id: string; version: number },
  seat: Seat,
  stored: StoredPart,
  { from, inputs, ticks }: Part,
): Promise<boolean> {
  const added = inputs.slice(stored.inputs.length);
  if (added.length === 0 && ticks === stored.ticks) return true;
  const count = await db().$executeRaw`
    INSERT INTO "RunPart" ("gameId", seat, number, inputs, total, ticks)
    SELECT id, ${seat}::int, ${stored.parts + 1}::int, ${JSON.stringify(added)}::jsonb,
           ${from + inputs.length}::int, ${ticks}::int
    FROM "Game" WHERE id = ${game.id} AND version = ${game.version} FOR SHARE
    ON CONFLICT DO NOTHING`;
  return count > 0;
}

/** For a run that has no parts: stores a log as its first. */
export async function restoreParts(
  tx: Queries,
  gameId: string,
  seat: Seat,
  { inputs, ticks }: Log,
): Promise<void> {
  await tx.runPart.create({
    data: { gameId, seat, number: 1, inputs, total: inputs.length, ticks },
  });
}

/** What the server has of each run that a player has under way. */
export async function runsUnderWayOf(userId: string): Promise<(Log & { gameId: string })[]> {
  const seats = await db().$queryRaw<{ gameId: string; seat: Seat }[]>`
    SELECT "gameId", seat FROM "Seat" s
    WHERE "userId" = ${userId} AND status = 'active'
      AND EXISTS (SELECT FROM "RunPart" WHERE "gameId" = s."gameId" AND seat = s.seat)
    ORDER BY "startedAt", "gameId"`;
  const runs = [];
  for (const { gameId, seat } of seats) {
    const { inputs, ticks } = await readParts(db(), gameId, seat);
    runs.push({ gameId, inputs, ticks });
  }
  return runs;
}
