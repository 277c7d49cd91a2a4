-- DropIndex
DROP INDEX "Ticket_userId_purpose_key";

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "recoveryMadeAt" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "Channel" ADD COLUMN     "addedAt" TIMESTAMP(3),
ADD COLUMN     "addedBy" TEXT,
ADD COLUMN     "mailbox" TEXT;

-- CreateIndex
CREATE INDEX "Channel_mailbox_idx" ON "Channel"("mailbox");

-- CreateIndex
CREATE INDEX "Ticket_userId_purpose_idx" ON "Ticket"("userId", "purpose");

-- Addresses that are confirmed already can sign in too.
UPDATE "Channel" SET "mailbox" = lower("address") WHERE "type" = 'email';
