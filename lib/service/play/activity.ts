// What waits for a player, and a mark that changes with anything that their home page shows.
import { db } from "../../platform/db/client";
import { Prisma } from "../../platform/db/generated/client";
import type { Player } from "../accounts/credentials";
import type { Activity } from "../api/games";
import { downtimeSql, siteTimeSql } from "../clocks/site-time";
import { watchOf } from "../store/watches";
import { settleDeadlines } from "./deadlines";
import { RESULTS_AT_HOME, RUNNING_RANKS } from "./lists";

export async function activityOf(player: Player, now: Date): Promise<Activity> {
  await settleDeadlines(now, player.id);
  const [activity] = await db().$queryRaw<[Activity]>(activitySql(Prisma.sql`${player.id}`, now));
  return activity;
}

export const ACTIVITIES = watchOf(
  "activities",
  500,
  () => Prisma.sql`SELECT mark FROM (${activitySql(Prisma.sql`w.key`, new Date())}) activity`,
);

function activitySql(userId: Prisma.Sql, now: Date): Prisma.Sql {
  return Prisma.sql`
    SELECT games.waiting AS "yourTurn", offers.waiting AS challenges,
           coalesce(games.urgent[1:2], '{}') AS next,
           md5(concat(games.mark, '/', offers.mark, '/', results.mark, '/', people.mark, '/',
                      ${downtimeSql(now)})) AS mark
    FROM (
      SELECT count(*) FILTER (WHERE mine.seat = ANY(g."toMove"))::int AS waiting,
             array_agg(g.id ORDER BY ${RUNNING_RANKS.yourTurn}, g.id)
               FILTER (WHERE mine.seat = ANY(g."toMove")) AS urgent,
             string_agg(concat_ws('-', g.id, g.revision, mine."seenMessage", movers.back), ','
                        ORDER BY g.id) AS mark
      FROM "Seat" mine JOIN "Game" g ON g.id = mine."gameId",
      LATERAL (
        SELECT sum(u."vacationUntil") AS back
        FROM "Seat" s JOIN "User" u ON u.id = s."userId"
        WHERE g.deadline IS NOT NULL AND s."gameId" = g.id AND s.seat = ANY(g."toMove")
      ) movers
      WHERE mine."userId" = ${userId} AND mine.status = 'active' AND NOT mine.solo
    ) games, (
      SELECT count(*) FILTER (WHERE NOT accepted)::int AS waiting,
             string_agg("challengeId", ',' ORDER BY "challengeId") AS mark
      FROM "Place" WHERE "userId" = ${userId} AND open
    ) offers, (
      SELECT string_agg(concat_ws('-', g.id, g.revision, latest."seenMessage"), ',' ORDER BY g.id) AS mark
      FROM (SELECT * FROM "Seat" WHERE "userId" = ${userId} AND "finishedAt" IS NOT NULL AND NOT solo
            ORDER BY "finishedAt" DESC, "gameId" DESC LIMIT ${RESULTS_AT_HOME}) latest
      JOIN "Game" g ON g.id = latest."gameId"
    ) results, (
      SELECT count(*) AS mark FROM "Relation" WHERE "otherId" = ${userId} AND kind = 'friend'
    ) people`;
}

/** The next strict deadline or timer in a player's games, in milliseconds since 1970, if no vacation moves it. */
export async function nextDeadlineOf({ id }: Player, now: Date): Promise<number> {
  const [{ at }] = await db().$queryRaw<[{ at: number | null }]>(Prisma.sql`
    SELECT min(due) + ${downtimeSql(now)} AS at
    FROM "Seat" mine JOIN "Game" g ON g.id = mine."gameId", LATERAL (
      SELECT least(CASE WHEN g.strict THEN g.deadline END, extract(epoch FROM g."timerAt")::float8 * 1000) AS due
    ) next
    WHERE mine."userId" = ${id} AND mine.status = 'active' AND due > ${siteTimeSql(now)}`);
  return at ?? Infinity;
}
