import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Presentation } from "@/app/(games)/(falling-blocks)/pages/presentation";
import { rowsOf, ScoreTable } from "@/app/(games)/(falling-blocks)/table/score-table";
import { titled } from "@/app/_ui/server/titled";
import { currentPlayer } from "@/app/_ui/server/viewer";
import { bestScoreOf, bestScores } from "@/lib/games/falling-blocks/server/high-scores";

export const generateMetadata = titled("falling-blocks.name");

export default async function FallingBlocksPage(): Promise<ReactNode> {
  const t = await getTranslations("falling-blocks.scores");
  const player = await currentPlayer();
  const [scores, yours] = await Promise.all([bestScores(), player && bestScoreOf(player.id)]);
  return (
    <div className="mx-auto grid max-w-3xl grid-cols-1 gap-5">
      <Presentation heading="h1" />
      <ScoreTable caption={t("site")} rows={rowsOf(scores)} you={player?.username} />
      <p className="text-sm text-muted">
        {yours && t("yourBest", { score: yours.score })} {t("about")}
      </p>
    </div>
  );
}
