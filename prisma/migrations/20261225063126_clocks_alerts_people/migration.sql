-- CreateEnum
CREATE TYPE "RelationKind" AS ENUM ('friend', 'blocked');

-- CreateEnum
CREATE TYPE "ChannelType" AS ENUM ('push', 'email', 'webhook');

-- CreateEnum
CREATE TYPE "ChannelMode" AS ENUM ('instant', 'digest', 'off');

-- CreateEnum
CREATE TYPE "AlertType" AS ENUM ('challenge', 'turn', 'deadline', 'result');

-- CreateEnum
CREATE TYPE "TicketPurpose" AS ENUM ('email', 'password');

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "deletedAt" TIMESTAMP(3),
ADD COLUMN     "recoveryHash" TEXT,
ADD COLUMN     "suspendedAt" TIMESTAMP(3),
ADD COLUMN     "vacationBooked" DOUBLE PRECISION NOT NULL DEFAULT 0,
ADD COLUMN     "vacationFrom" DOUBLE PRECISION NOT NULL DEFAULT 0,
ADD COLUMN     "vacationTaken" DOUBLE PRECISION NOT NULL DEFAULT 0,
ADD COLUMN     "vacationUntil" DOUBLE PRECISION NOT NULL DEFAULT 0,
ADD COLUMN     "vacationYear" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Challenge" ADD COLUMN     "listed" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "rated" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "strict" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "turnSeconds" INTEGER;

-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "deadline" DOUBLE PRECISION,
ADD COLUMN     "messageCount" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "pauseBases" DOUBLE PRECISION[] DEFAULT ARRAY[]::DOUBLE PRECISION[],
ADD COLUMN     "rated" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "remindAt" DOUBLE PRECISION,
ADD COLUMN     "strict" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "turnSeconds" INTEGER,
ADD COLUMN     "turnVersion" INTEGER NOT NULL DEFAULT 1,
ADD COLUMN     "watchable" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "ratingAfter" DOUBLE PRECISION,
ADD COLUMN     "ratingBefore" DOUBLE PRECISION,
ADD COLUMN     "seenMessage" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "seenVersion" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "SiteClock" (
    "id" INTEGER NOT NULL,
    "lastSweep" DOUBLE PRECISION,
    "downtime" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "SiteClock_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Message" (
    "gameId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "requestId" TEXT,

    CONSTRAINT "Message_pkey" PRIMARY KEY ("gameId","number")
);

-- CreateTable
CREATE TABLE "Relation" (
    "userId" TEXT NOT NULL,
    "otherId" TEXT NOT NULL,
    "kind" "RelationKind" NOT NULL,

    CONSTRAINT "Relation_pkey" PRIMARY KEY ("userId","otherId")
);

-- CreateTable
CREATE TABLE "Rating" (
    "userId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "volatility" DOUBLE PRECISION NOT NULL,
    "games" INTEGER NOT NULL,

    CONSTRAINT "Rating_pkey" PRIMARY KEY ("userId","kind")
);

-- CreateTable
CREATE TABLE "Channel" (
    "id" TEXT NOT NULL,
    "slot" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "type" "ChannelType" NOT NULL,
    "address" TEXT NOT NULL,
    "keys" JSONB,
    "mode" "ChannelMode" NOT NULL,
    "digestHour" INTEGER NOT NULL DEFAULT 8,
    "notBefore" TIMESTAMP(3) NOT NULL,
    "failures" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Channel_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Alert" (
    "id" BIGSERIAL NOT NULL,
    "channelId" TEXT NOT NULL,
    "type" "AlertType" NOT NULL,
    "subject" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Alert_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Ticket" (
    "hash" TEXT NOT NULL,
    "purpose" "TicketPurpose" NOT NULL,
    "userId" TEXT NOT NULL,
    "email" TEXT,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Ticket_pkey" PRIMARY KEY ("hash")
);

-- CreateIndex
CREATE UNIQUE INDEX "Message_gameId_seat_requestId_key" ON "Message"("gameId", "seat", "requestId");

-- CreateIndex
CREATE INDEX "Relation_otherId_idx" ON "Relation"("otherId");

-- CreateIndex
CREATE INDEX "Rating_kind_rating_idx" ON "Rating"("kind", "rating");

-- CreateIndex
CREATE UNIQUE INDEX "Channel_slot_key" ON "Channel"("slot");

-- CreateIndex
CREATE INDEX "Channel_userId_idx" ON "Channel"("userId");

-- CreateIndex
CREATE INDEX "Alert_channelId_idx" ON "Alert"("channelId");

-- CreateIndex
CREATE INDEX "Alert_dueAt_idx" ON "Alert"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "Ticket_userId_purpose_key" ON "Ticket"("userId", "purpose");

-- CreateIndex
CREATE INDEX "Challenge_listed_createdAt_idx" ON "Challenge"("listed", "createdAt");

-- CreateIndex
CREATE INDEX "Game_strict_deadline_idx" ON "Game"("strict", "deadline");

-- CreateIndex
CREATE INDEX "Game_remindAt_idx" ON "Game"("remindAt");

-- AddForeignKey
ALTER TABLE "Message" ADD CONSTRAINT "Message_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Relation" ADD CONSTRAINT "Relation_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Relation" ADD CONSTRAINT "Relation_otherId_fkey" FOREIGN KEY ("otherId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rating" ADD CONSTRAINT "Rating_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Channel" ADD CONSTRAINT "Channel_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Alert" ADD CONSTRAINT "Alert_channelId_fkey" FOREIGN KEY ("channelId") REFERENCES "Channel"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Ticket" ADD CONSTRAINT "Ticket_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
