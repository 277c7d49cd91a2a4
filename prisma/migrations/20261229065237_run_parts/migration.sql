-- CreateTable
CREATE TABLE "RunPart" (
    "gameId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "inputs" JSONB NOT NULL,
    "total" INTEGER NOT NULL,
    "ticks" INTEGER NOT NULL,

    CONSTRAINT "RunPart_pkey" PRIMARY KEY ("gameId","seat","number")
);

-- CreateIndex
CREATE INDEX "RunPart_gameId_seat_total_idx" ON "RunPart"("gameId", "seat", "total");

-- AddForeignKey
ALTER TABLE "RunPart" ADD CONSTRAINT "RunPart_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
