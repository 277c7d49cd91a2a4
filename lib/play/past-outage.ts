// An outage that the site could not see, as on a serverless host, and that the operator credits later.
import { runsOutInstant, startClock } from "../clocks/game-clock";
import { creditOutage } from "../clocks/outages";
import { hasPassedSql } from "../clocks/site-time";
import { db, type Queries } from "../db/client";
import { Prisma } from "../db/generated/client";
import { reopen } from "./reopening";
import { gamesWhere, type LoadedGame } from "./stored-game";

export interface PastOutage {
  from: Date;
  to: Date;
}

export interface Credited {
  /** The running games that got time. */
  extended: number;
  /** The ids of the games that had been lost on time, and go on. */
  reopened: string[];
}

/** It can be repeated: no time is given twice, whether the site or the operator gave it first. */
export async function creditPastOutage(outage: PastOutage, now: Date): Promise<Credited> {
  await creditOutage(now);
  const overdue: LoadedGame[] = [];
  for await (const game of gamesWhere(hasPassedSql(Prisma.sql`g.deadline`, now), { now })) {
    const ranOutAt = runsOutInstant(game);
    if (ranOutAt && ranOutAt <= now && isOwedTime(game, ranOutAt, outage)) overdue.push(game);
  }
  const extended = await db().$transaction(async (tx) => {
    const ids = await extendClocks(tx, outage);
    // The time that these get back may have passed as well, so they start afresh like reopened games.
    for (const { id, version, turnSeconds, players, siteNow } of overdue) {
      if (!ids.includes(id)) continue;
      const data = startClock(turnSeconds, players, siteNow);
      await tx.game.updateMany({ where: { id, version }, data });
    }
    return ids.length;
  });

  const reopened: string[] = [];
  const lost = Prisma.sql`g.outcome ->> 'reason' = 'timeout' AND g."movedAt" >= ${outage.from}`;
  for await (const game of gamesWhere(lost, { now })) {
    const ranOutAt = game.ranOutAt ?? game.movedAt;
    if (isOwedTime(game, ranOutAt, outage) && (await reopen(game, ranOutAt, now)))
      reopened.push(game.id);
  }
  return { extended, reopened };
}

/** The clock ran out during the outage, or so soon after it that the credit would have saved it. */
function isOwedTime(
  { turnSeconds }: LoadedGame,
  ranOutAt: Date,
  { from, to }: PastOutage,
): boolean {
  const startedAt = ranOutAt.getTime() - (turnSeconds ?? 0) * 1000;
  const missed = to.getTime() - Math.max(from.getTime(), startedAt);
  return ranOutAt >= from && missed > 0 && ranOutAt.getTime() <= to.getTime() + missed;
}

/** Gives each running clock and timer the part of the outage that it ran through. Returns the games. */
async function extendClocks(tx: Queries, { from, to }: PastOutage): Promise<string[]> {
  await tx.$executeRaw`LOCK TABLE "Outage" IN EXCLUSIVE MODE`;
  const missedSince = (start: Prisma.Sql): Prisma.Sql => Prisma.sql`(
    SELECT coalesce(sum(upper(part) - lower(part)), interval '0')
    FROM uncredited, unnest(stretches * tsmultirange(tsrange(${start}, NULL))) AS part)`;
  const clockStart = Prisma.sql`(
    SELECT at FROM "Turn" WHERE "gameId" = g.id AND version = g."turnVersion")`;
  const extended = await tx.$queryRaw<{ id: string }[]>(Prisma.sql`
    WITH uncredited AS (
      SELECT tsmultirange(tsrange(${from}::timestamp, ${to}::timestamp))
               - coalesce(range_agg(tsrange("startedAt", "endedAt")), '{}') AS stretches
      FROM "Outage"
    ), missed AS (
      SELECT g.id, g.version,
             extract(epoch FROM ${missedSince(clockStart)}) * 1000 AS clock,
             ${missedSince(Prisma.sql`g."movedAt"`)} AS timer
      FROM "Game" g WHERE g.deadline IS NOT NULL OR g."timerAt" IS NOT NULL
    )
    UPDATE "Game" g SET
      revision = revision + 1, "timerAt" = "timerAt" + timer,
      deadline = deadline + clock, "remindAt" = "remindAt" + clock
    FROM missed WHERE g.id = missed.id AND g.version = missed.version AND clock > 0
    RETURNING g.id`);
  await tx.outage.createMany({ data: { startedAt: from, endedAt: to }, skipDuplicates: true });
  return extended.map(({ id }) => id);
}
