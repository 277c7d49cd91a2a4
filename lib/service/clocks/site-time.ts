// Site time is the time since 1970 less all the time that the site was down. Deadlines, timers and
// vacations are kept in it, so one addition to the downtime gives all of them an outage back.
import { db } from "../../platform/db/client";
import { Prisma } from "../../platform/db/generated/client";
import { creditOutage, silenceSql } from "./outages";

export function downtimeSql(now: Date): Prisma.Sql {
  return Prisma.sql`coalesce((SELECT downtime + coalesce(${silenceSql(now)}, 0) FROM "SiteClock"), 0)`;
}

export function siteTimeSql(now: Date): Prisma.Sql {
  return Prisma.sql`(${now.getTime()}::float8 - ${downtimeSql(now)})`;
}

/** The first comparison follows from the second, and lets the planner see that an index will pay. */
export function hasPassedSql(time: Prisma.Sql, now: Date): Prisma.Sql {
  return Prisma.sql`${time} <= ${now.getTime()}::float8 AND ${time} <= ${siteTimeSql(now)}`;
}

export async function siteTime(now: Date): Promise<number> {
  await creditOutage(now);
  const [{ time }] = await db().$queryRaw<[{ time: number }]>`SELECT ${siteTimeSql(now)} AS time`;
  return time;
}
