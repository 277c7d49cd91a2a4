import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Tip } from "@/lib/games/cards/rules/schemas";
import { useTelling } from "./use-telling";

const MOST_LINES = 60;

interface LogProps {
  tips: Tip[];
  names: string[];
  /** Several people read this screen. */
  isShared?: boolean;
}

/** What has happened lately, with the latest at the bottom. */
export function Log({ tips, names, isShared }: LogProps): ReactNode {
  const t = useTranslations("cards.log");
  const tell = useTelling(names, isShared);
  const first = Math.max(0, tips.length - 2 * MOST_LINES);
  return (
    <div className="cards-log" role="log" aria-label={t("title")} tabIndex={0}>
      <div>
        {tips.slice(first).map((tip, index) => {
          const text = tell(tip);
          const isNews = tip.type === "round" || tip.type === "score";
          return (
            text && (
              <p
                key={first + index}
                className={`${tip.type === "move" && tip.player === null ? "first-letter:uppercase" : ""} ${isNews ? "font-semibold text-accent" : ""}`}
              >
                {text}
              </p>
            )
          );
        })}
      </div>
    </div>
  );
}
