import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Dialog } from "@/app/_ui/kit/dialog";
import { TableButton } from "@/app/_ui/table/table-button";
import type { Card } from "@/lib/games/cards/rules/cards";
import type { Tip } from "@/lib/games/cards/rules/schemas";
import { CardFace } from "../art/card";
import { useTelling } from "../felt/use-telling";
import { useWords } from "../words/use-words";
import type { ShownRoundEnd } from "./round-end";

const MOST_LINES = 6;

/** Whose cards the rules lay open with this, if anyone's. */
function showerOf(tip: Tip): number | null {
  return tip.type === "move" && tip.player === null && !tip.seenBy ? tip.from.owner : null;
}

function shownBy(tips: Tip[], player: number): Card[] {
  return tips.flatMap((tip) => (tip.type === "move" && showerOf(tip) === player ? tip.cards : []));
}

interface RoundEndProps {
  end: ShownRoundEnd;
  names: string[];
  isShared: boolean;
}

/** How the last round ended: its last move, the hands that were shown, and the scores. */
export function RoundEndDialog({ end, names, isShared }: RoundEndProps): ReactNode {
  const t = useTranslations("cards.table.roundEnd");
  const words = useWords();
  const tell = useTelling(names, isShared);
  const lines = end.tips
    .filter((tip) => tip.type !== "score" && showerOf(tip) === null)
    .flatMap((tip) => tell(tip) ?? []);
  return (
    <Dialog title={t("title", { number: end.number })} onClose={end.dismiss}>
      <div className="text-sm wrap-anywhere text-muted empty:hidden">
        {lines.slice(0, MOST_LINES).map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
      <ul className="grid grid-cols-1 gap-1.5 font-display [--card:1.9rem]">
        {end.scores.map(({ gained, total }, player) => (
          <li key={player} className="flex items-center gap-2">
            <bdi className="min-w-0 flex-1 truncate">{names[player]}</bdi>
            <span className="flex max-w-1/2 flex-wrap gap-0.5">
              {shownBy(end.tips, player).map((card, index) => (
                <span key={index} role="img" aria-label={words.card(card)}>
                  <CardFace card={card} />
                </span>
              ))}
            </span>
            <span className="min-w-8 text-right text-accent tabular-nums">
              {gained !== 0 && t("gained", { points: gained })}
            </span>
            <span className="min-w-7 text-right font-semibold tabular-nums">
              <span className="sr-only">{t("total")} </span>
              {total}
            </span>
          </li>
        ))}
      </ul>
      <TableButton primary onPress={end.dismiss}>
        {t("next")}
      </TableButton>
    </Dialog>
  );
}
