// What a group counts, for the rules that score or compare one.
import { pointsOf, suitOf, SUITS } from "../cards";
import { isMeld } from "../combinations";
import { choice, group, number, optional, type Values } from "../parameters";
import type { Table } from "../table";

export const WORTH = {
  group,
  counting: choice("points", "cards", "bestSuit"),
  meldCounts: optional(number(-1000, 1000, 30)),
};

export function worthOf(table: Table, values: Values<typeof WORTH>, player: number): number {
  const { group: tag, counting, meldCounts } = values;
  if (counting === "cards" && meldCounts === undefined) return table.size(tag, player);
  const cards = table.groups(tag, player).flatMap((each) => table.faces(each));
  table.budget.steps -= cards.length >> 4;
  if (meldCounts !== undefined && isMeld(cards)) return meldCounts;
  if (counting !== "bestSuit")
    return counting === "cards" ? cards.length : pointsOf(cards, table.deck);
  const suits = SUITS.map((suit) => cards.filter((card) => suitOf(card) === suit));
  return Math.max(...suits.map((each) => pointsOf(each, table.deck)));
}
