-- AlterTable
ALTER TABLE "Game" ALTER COLUMN "challengeId" DROP NOT NULL;
