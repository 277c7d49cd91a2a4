-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "endedEarly" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "ranOutAt" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "deviationBefore" DOUBLE PRECISION;

-- AlterTable
ALTER TABLE "Turn" ADD COLUMN     "postponed" DOUBLE PRECISION;

-- AlterTable
ALTER TABLE "SiteClock" ADD COLUMN     "creditedUntil" DOUBLE PRECISION;

-- AlterTable
ALTER TABLE "Rating" ADD COLUMN     "ratedAt" TIMESTAMP(3);

-- CreateTable
CREATE TABLE "Outage" (
    "startedAt" TIMESTAMP(3) NOT NULL,
    "endedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Outage_pkey" PRIMARY KEY ("startedAt","endedAt")
);

-- Timers move from plain time to site time.
UPDATE "Game" SET "timerAt" = "timerAt" - downtime * interval '1 ms'
FROM "SiteClock" WHERE "timerAt" IS NOT NULL;

-- A rating was last changed by its player's latest rated game of that kind.
UPDATE "Rating" r SET "ratedAt" = (
  SELECT max(s."finishedAt") FROM "Seat" s JOIN "Game" g ON g.id = s."gameId"
  WHERE s."userId" = r."userId" AND g.kind = r.kind AND s."ratingAfter" IS NOT NULL);
