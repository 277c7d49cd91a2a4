// How the site learns that it was down: from a silence where a heartbeat or a sweep was promised,
// or from an instance that could not reach the database.
import { config } from "../../platform/config";
import {
  AFTER_LAST_FAILURE_MS,
  forgetSpell,
  SHORTEST_OUTAGE_MS,
  uncreditedSpell,
  type Spell,
} from "../../platform/db/availability";
import { db } from "../../platform/db/client";
import { Prisma } from "../../platform/db/generated/client";
import { isOutage } from "../../platform/db/outage";

/** This many periods without a heartbeat or a sweep are an outage. */
const MISSED_SIGNS = 3;
export const HEARTBEAT_MS = SHORTEST_OUTAGE_MS / MISSED_SIGNS;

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
  await creditSpells(now);
}

async function creditSilence(now: Date): Promise<void> {
  const oldest = oldestHealthySign(now);
  if (oldest === null) return;
  await credit(Prisma.sql`"lastSweep"`, now.getTime(), Prisma.sql`"lastSweep" < ${oldest}::float8`);
}

async function creditSpells(now: Date): Promise<void> {
  for (let spell = uncreditedSpell(); spell; spell = uncreditedSpell()) {
    // A heartbeat covers this: it has failed too, unless another instance has kept the site up.
    // If the database is still away, this throws, and the spell is kept.
    if (!config().heartbeat) await creditSpell(spell, now);
    forgetSpell(spell);
  }
}

async function creditSpell(spell: Spell, now: Date): Promise<void> {
  await db()
    .$executeRaw`INSERT INTO "SiteClock" (id, downtime) VALUES (1, 0) ON CONFLICT DO NOTHING`;
  const { firstFailure, latestFailure, answeredAt } = spell;
  const end = Math.min(answeredAt ?? now.getTime(), latestFailure + AFTER_LAST_FAILURE_MS);
  if (end - firstFailure > SHORTEST_OUTAGE_MS)
    await credit(Prisma.sql`${firstFailure}::float8`, end, Prisma.sql`true`);
}

/** The parts of a time, given as timestamps, that neither the site nor the operator has credited. */
export function uncreditedSql(from: Prisma.Sql, to: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`(tsmultirange(tsrange(${from}, ${to})) - (
    SELECT coalesce(range_agg(tsrange("startedAt", "endedAt")), '{}')
    FROM "Outage" WHERE "endedAt" > ${from}))`;
}

/** The length of a multirange of timestamps, as an interval. */
export function lengthSql(stretches: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`(
    SELECT coalesce(sum(upper(part) - lower(part)), interval '0') FROM unnest(${stretches}) AS part)`;
}

/**
 * Under the row's lock, so that of several callers only the first adds any stretch of time. A sweep
 * from before the outage's end is forgotten: if no other follows, clocks simply run. A heartbeat is
 * sure to follow, so the next silence counts from the outage's end.
 */
async function credit(from: Prisma.Sql, to: number, condition: Prisma.Sql): Promise<void> {
  const timestamp = (ms: Prisma.Sql): Prisma.Sql =>
    Prisma.sql`(timestamp 'epoch' + ${ms} * interval '1 ms')`;
  const [began, ended] = [timestamp(Prisma.sql`began`), timestamp(Prisma.sql`ended`)];
  // Without the id, PostgreSQL expects a thousand rows, and spends half a second compiling this.
  await db().$executeRaw(Prisma.sql`
    WITH outage AS (
      SELECT least(greatest(${from}, "creditedUntil"), ${to}::float8) AS began, ${to}::float8 AS ended
      FROM "SiteClock" WHERE id = 1 AND ${condition} FOR NO KEY UPDATE
    ), credited AS (
      UPDATE "SiteClock" SET
        downtime = downtime + extract(epoch FROM ${lengthSql(uncreditedSql(began, ended))}) * 1000,
        "creditedUntil" = greatest("creditedUntil", ended),
        "lastSweep" = CASE WHEN "lastSweep" > ended THEN "lastSweep"
                           WHEN ${config().heartbeat} THEN ended END
      FROM outage WHERE id = 1
    )
    INSERT INTO "Outage" ("startedAt", "endedAt")
    SELECT ${began}, ${ended} FROM outage WHERE began < ended
    ON CONFLICT DO NOTHING`);
}

/** Notes that the site is up, after crediting any outage that this ends. */
export async function markAlive(now: Date): Promise<void> {
  await creditSilence(now);
  await creditSpells(now);
  // With no promise of a next sign, the wait for it must never look like an outage.
  const sign = oldestHealthySign(now) && now.getTime();
  await db().$executeRaw`
    INSERT INTO "SiteClock" AS old (id, "lastSweep", downtime) VALUES (1, ${sign}::float8, 0)
    ON CONFLICT (id) DO UPDATE SET "lastSweep" =
      CASE WHEN excluded."lastSweep" IS NOT NULL THEN greatest(old."lastSweep", excluded."lastSweep") END`;
}
