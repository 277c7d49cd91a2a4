// How the site learns that it was down: from a silence where a heartbeat or a sweep was promised,
// or from an instance that could not reach the database.
import { config } from "../config";
import { forgetSpell, uncreditedSpell } from "../db/availability";
import { db } from "../db/client";
import { Prisma } from "../db/generated/client";
import { isOutage } from "../db/outage";

export const HEARTBEAT_MS = 2000;
/** This many periods without a heartbeat or a sweep are an outage. */
const MISSED_SIGNS = 3;
const SHORTEST_OUTAGE_MS = MISSED_SIGNS * HEARTBEAT_MS;
/** Nobody sees the database come back on a quiet site, so it is taken to be away this much longer. */
const AFTER_LAST_FAILURE_MS = 10 * 60_000;

/** A sign of life from before this time is too old. Null where none was promised. */
function oldestHealthySign(now: Date): number | null {
  const { heartbeat, sweepSeconds } = config();
  if (heartbeat) return now.getTime() - SHORTEST_OUTAGE_MS;
  return sweepSeconds && now.getTime() - MISSED_SIGNS * sweepSeconds * 1000;
}

/** In the row of `SiteClock`, the length of a silence that nobody has credited yet. Null if there is none. */
export function silenceSql(now: Date): Prisma.Sql {
  return Prisma.sql`CASE WHEN "lastSweep" < ${oldestHealthySign(now)}::float8
    THEN greatest(0, ${now.getTime()}::float8 - greatest("lastSweep", "creditedUntil")) END`;
}

/** Adds every known outage to the downtime. It must come before anything looks at a deadline. */
export async function creditOutage(now: Date): Promise<void> {
  // Site time allows for a silence already, so a database that takes no writes can still be read.
  await creditSilence(now).catch((error: unknown) => {
    if (!isOutage(error)) throw error;
  });
  await creditSpell(now);
}

async function creditSilence(now: Date): Promise<void> {
  const oldest = oldestHealthySign(now);
  if (oldest === null) return;
  await credit(Prisma.sql`"lastSweep"`, now.getTime(), Prisma.sql`"lastSweep" < ${oldest}::float8`);
}

async function creditSpell(now: Date): Promise<void> {
  const spell = uncreditedSpell();
  if (!spell) return;
  // A heartbeat knows better: it has failed too, unless another instance has kept the site up.
  if (config().heartbeat) return forgetSpell(spell);
  // If the database is still away, this throws, and the spell is kept.
  await db()
    .$executeRaw`INSERT INTO "SiteClock" (id, downtime) VALUES (1, 0) ON CONFLICT DO NOTHING`;
  const { firstFailure, latestFailure, answeredAt } = spell;
  const end = Math.min(answeredAt ?? now.getTime(), latestFailure + AFTER_LAST_FAILURE_MS);
  if (end - firstFailure > SHORTEST_OUTAGE_MS)
    await credit(Prisma.sql`${firstFailure}::float8`, end, Prisma.sql`true`);
  forgetSpell(spell);
}

/**
 * Under the row's lock, so that of several callers only the first adds any stretch of time. A sign
 * of life from before the outage's end is cleared: if no other follows, clocks simply run.
 */
async function credit(from: Prisma.Sql, to: number, condition: Prisma.Sql): Promise<void> {
  await db().$executeRaw(Prisma.sql`
    WITH outage AS (
      SELECT least(greatest(${from}, "creditedUntil"), ${to}::float8) AS began, ${to}::float8 AS ended
      FROM "SiteClock" WHERE ${condition} FOR NO KEY UPDATE
    ), credited AS (
      UPDATE "SiteClock" SET
        downtime = downtime + ended - began, "creditedUntil" = greatest("creditedUntil", ended),
        "lastSweep" = CASE WHEN "lastSweep" > ended THEN "lastSweep" END
      FROM outage
    )
    INSERT INTO "Outage" ("startedAt", "endedAt")
    SELECT timestamp 'epoch' + began * interval '1 ms', timestamp 'epoch' + ended * interval '1 ms'
    FROM outage WHERE began < ended
    ON CONFLICT DO NOTHING`);
}

/** Notes that the site is up, after crediting any outage that this ends. */
export async function markAlive(now: Date): Promise<void> {
  await creditSilence(now);
  await creditSpell(now);
  // With no promise of a next sign, the wait for it must never look like an outage.
  const sign = oldestHealthySign(now) && now.getTime();
  await db().$executeRaw`
    INSERT INTO "SiteClock" AS old (id, "lastSweep", downtime) VALUES (1, ${sign}::float8, 0)
    ON CONFLICT (id) DO UPDATE SET "lastSweep" = greatest(old."lastSweep", excluded."lastSweep")`;
}
