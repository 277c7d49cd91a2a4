import { useFormatter, useTranslations } from "next-intl";
import { JOKER, rankOf, suitOf, type Card, type Suit } from "@/lib/games/cards/rules/cards";

/** The words of the games that come with the site. An author's own stay as they were written. */
const KNOWN = [
  "stock",
  "discard",
  "hand",
  "meld",
  "middle",
  "shown",
  "trick",
  "tricks",
  "books",
  "deal",
  "draw",
  "play",
  "suit",
  "ask",
  "knock",
] as const;

const EIGHTS_HINT = "Play a card of the same suit or rank, or an eight. Or draw up to three.";

export interface Words {
  /** A group's tag, a stage's name or a call. */
  word(text: string): string;
  hint(text: string): string;
  rank(rank: string): string;
  suit(suit: Suit): string;
  card(card: Card): string;
  cards(cards: Card[]): string;
}

export function useWords(): Words {
  const t = useTranslations("cards.words");
  const format = useFormatter();
  const rank = (name: string): string => t("rank", { rank: name });
  const card = (face: Card): string =>
    face === JOKER
      ? rank(face)
      : t("card", { rank: rank(rankOf(face)), suit: t(`suits.${suitOf(face)!}`) });
  return {
    word(text) {
      const known = KNOWN.find((each) => each === text);
      return known ? t(`known.${known}`) : text;
    },
    hint: (text) => (text === EIGHTS_HINT ? t("eightsHint") : text),
    suit: (suit) => t(`suits.${suit}`),
    cards: (faces) => format.list(faces.map(card)),
    ...{ rank, card },
  };
}
