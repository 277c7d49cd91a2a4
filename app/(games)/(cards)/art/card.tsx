import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { HIDDEN, rankOf, suitOf, type Card, type Suit } from "@/lib/games/cards/rules/cards";
import "./cards.css";
import { CROWN_PATH, inkOf, STAR_PATH, SUIT_PATHS } from "./suits";

export function SuitMark({ suit }: { suit: Suit }): ReactNode {
  return (
    <svg viewBox="-4 -4 32 32" className="size-6 shrink-0 rounded-full bg-white" aria-hidden>
      <path d={SUIT_PATHS[suit]} fill={inkOf(suit)} />
    </svg>
  );
}

/** Decoration only: whatever holds it says which card it is. Its left edge shows the rank and the suit. */
export function CardFace({ card }: { card: Card }): ReactNode {
  const t = useTranslations("cards.words");
  if (card === HIDDEN) return <span className="playing-card back" />;
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const mark = suit ? SUIT_PATHS[suit] : STAR_PATH;
  const isCourt = "JQK".includes(rank);
  return (
    <svg viewBox="0 0 50 70" className="playing-card" fill={inkOf(suit)} aria-hidden>
      {suit && (
        <text x={13} y={20} textAnchor="middle" fontSize={20} letterSpacing={-1.5}>
          {t("index", { rank })}
        </text>
      )}
      <path d={mark} transform={`translate(5 ${suit ? 24 : 6}) scale(0.66)`} />
      {isCourt && <path d={CROWN_PATH} fill="#d9a520" transform="translate(25 25) scale(0.7)" />}
      <path d={mark} transform="translate(21 42)" />
    </svg>
  );
}
