-- AlterTable
ALTER TABLE "User" ADD COLUMN     "bot" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Credential" ADD COLUMN     "scopes" TEXT[] DEFAULT ARRAY['read', 'play', 'account']::TEXT[];
