import { useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import {
  HIDDEN,
  ladderOf,
  rankOf,
  suitOf,
  SUITS,
  type Card,
  type Deck,
} from "@/lib/games/cards/rules/cards";
import type { ShownGroup } from "@/lib/games/cards/rules/schemas";
import { padded } from "@/lib/games/cards/rules/sight";
import { CardFace } from "../art/card";
import { useWords } from "../words/use-words";

/** A card on the table: its group's index, and its place among that group's visible cards. */
export interface Spot {
  group: number;
  place: number;
}

/** What the reader can do with a group. Without these it is only shown. */
export interface Handles {
  card?(spot: Spot): ComponentProps<"button">;
  target?: { label: string; press(): void };
}

interface GroupViewProps extends Handles {
  group: ShownGroup;
  index: number;
  deck: Deck;
  bySuit: boolean;
  /** In another player's corner, where there is no room for a row of backs. */
  compact?: boolean;
}

/** Hands and melds are sorted. Elsewhere the order is part of the game. */
function inOrder({ cards, view, made }: ShownGroup, deck: Deck, bySuit: boolean): [number, Card][] {
  const entries = [...cards.entries()];
  if (view !== "owner" && !made) return entries;
  const weight = (card: Card): number => {
    const [rung, suit] = [ladderOf(deck).indexOf(rankOf(card)), suitOf(card)];
    return !suit ? 1000 : bySuit ? SUITS.indexOf(suit) * 20 + rung : rung * 4 + SUITS.indexOf(suit);
  };
  return entries.sort(([, one], [, other]) => weight(one) - weight(other));
}

/** A hand is spread out for its owner, even one that the game calls a pile. */
export function isStacked({ direction, view, cards }: ShownGroup): boolean {
  return direction === "pile" && !(view === "owner" && cards.length > 0);
}

export function GroupView({
  group,
  index,
  deck,
  bySuit,
  compact,
  card: handle,
  target,
}: GroupViewProps): ReactNode {
  const t = useTranslations("cards.felt");
  const words = useWords();
  const { tag, count, cards, made } = group;
  const hidden = count - cards.length;
  // Cards can only be chosen from a pile that is spread out.
  const isPile = (isStacked(group) && !(handle && cards.length > 1)) || (compact && hidden > 0);
  const visible = isPile ? [...cards.entries()].slice(-1) : inOrder(group, deck, bySuit);
  const backs = padded([], isPile ? Number(cards.length === 0 && count > 0) : hidden);
  const label = t("group", { name: words.word(tag), count });
  const copies = new Map<Card, number>();
  return (
    <div
      role="group"
      aria-label={label}
      className="card-group"
      data-group={index}
      data-tag={tag}
      data-made={made}
    >
      <div
        className="card-spread"
        data-direction={isPile ? "pile" : group.direction === "pile" ? "row" : group.direction}
        data-thick={isPile && count > 1}
      >
        {count === 0 && <span className="vacant" />}
        {backs.map((_, place) => (
          <span key={place}>
            <CardFace card={HIDDEN} />
          </span>
        ))}
        {visible.map(([place, card]) => {
          // A card keeps its element while others come and go, so only a new one is animated.
          const key = `${card} ${copies.set(card, (copies.get(card) ?? 0) + 1).get(card)}`;
          const common = { "aria-label": words.card(card), "data-card": card };
          return handle ? (
            <button key={key} {...common} {...handle({ group: index, place })}>
              <CardFace card={card} />
            </button>
          ) : (
            <span key={key} role="img" {...common}>
              <CardFace card={card} />
            </span>
          );
        })}
      </div>
      {!made && (
        <span aria-hidden className="max-w-32 truncate first-letter:uppercase">
          {t("caption", { name: words.word(tag), count })}
        </span>
      )}
      {target && <button className="target" aria-label={target.label} onClick={target.press} />}
    </div>
  );
}
