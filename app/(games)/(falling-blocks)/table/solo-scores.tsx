import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { poll } from "@/app/_ui/browser/api";
import type { ScoresJson } from "@/lib/games/falling-blocks/server/endpoints";
import { rowsOf, ScoreTable } from "./score-table";

/** The site's ten best, and how the run of `gameId` compares with the reader's own. */
export function SoloScores({ gameId }: { gameId: string }): ReactNode {
  const t = useTranslations("falling-blocks.scores");
  const [table, setTable] = useState<ScoresJson | "failed" | null>(null);
  useEffect(() => {
    void poll<ScoresJson>("falling-blocks/scores", null).then((answer) =>
      setTable(answer.ok ? answer.body : "failed"),
    );
  }, []);
  if (table === null) return <div className="min-h-40" />;
  if (table === "failed") return <p className="text-center text-muted">{t("failed")}</p>;
  const { scores, yours } = table;
  return (
    <>
      {yours && (
        <p className="text-center font-display font-medium">
          {yours.gameId === gameId ? t("isBest") : t("yourBest", { score: yours.score })}
        </p>
      )}
      <ScoreTable caption={t("site")} rows={rowsOf(scores)} you={yours?.username} />
    </>
  );
}
