import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { State } from "@/lib/games/falling-blocks/rules/schemas";
import { Thumbnail } from "../well/pictures";

export const SAMPLE_VIEW: State = {
  pieceSeed: null,
  startedAt: [null],
  runs: [null],
  wells: [null],
};

export function Terms(): ReactNode {
  const t = useTranslations("falling-blocks.terms");
  return (
    <div className="flex items-center gap-4">
      <div className="shrink-0">
        <Thumbnail view={SAMPLE_VIEW} size={96} />
      </div>
      <p className="text-muted">{t("duel")}</p>
    </div>
  );
}

export function Progress({ view: { runs } }: { view: State }): ReactNode {
  const t = useTranslations("falling-blocks.terms");
  return runs.map((run, seat) => run && <span key={seat}>{t("score", { score: run.score })}</span>);
}
