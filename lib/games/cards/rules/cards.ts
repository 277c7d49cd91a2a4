export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"] as const;
export const SUITS = ["S", "H", "C", "D"] as const;
export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];

/** A rank and a suit, such as "QH". Cards have no ids, so a hidden one cannot be followed. */
export type Card = string;
export const JOKER = "JOKER";
/** Stands in for a card that the player may not see. It matches nothing. */
export const HIDDEN = "?";
export const FACES = [...SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit)), JOKER];

export interface Deck {
  packs: number;
  /** In each pack. */
  jokers: number;
  ranks: Rank[];
  aces: "low" | "high";
  points: Partial<Record<Rank | typeof JOKER, number>>;
}

/** A joker and a hidden card are their own rank. */
export function rankOf(card: Card): string {
  return card === JOKER || card === HIDDEN ? card : card.slice(0, -1);
}

export function suitOf(card: Card): Suit | null {
  return card === JOKER || card === HIDDEN ? null : (card.at(-1) as Suit);
}

const ladders = new WeakMap<Deck, string[]>();

/** The deck's ranks from low to high. */
export function ladderOf(deck: Deck): string[] {
  if (!ladders.has(deck)) {
    const order = deck.aces === "low" ? RANKS : [...RANKS.slice(1), RANKS[0]];
    ladders.set(
      deck,
      order.filter((rank) => deck.ranks.includes(rank)),
    );
  }
  return ladders.get(deck)!;
}

/** Records are checked against this order, so it must never change. */
export function cardsOf({ packs, jokers, ranks }: Deck): Card[] {
  const kept = RANKS.filter((rank) => ranks.includes(rank));
  const pack = SUITS.flatMap((suit) => kept.map((rank) => rank + suit));
  return Array.from({ length: packs }, () => [...pack, ...Array<Card>(jokers).fill(JOKER)]).flat();
}

/** Only the computer ever counts a hidden card, which it takes for a middling one. */
const POINTS_IF_HIDDEN = 4;

export function pointsOf(cards: Card[], { points }: Deck): number {
  const worth = (card: Card): number =>
    card === HIDDEN ? POINTS_IF_HIDDEN : (points[rankOf(card) as Rank] ?? 0);
  return cards.reduce((sum, card) => sum + worth(card), 0);
}
