import { JOKER, ladderOf, rankOf, suitOf, SUITS, type Card, type Suit } from "../../cards";
import { choice, group, optional } from "../../parameters";
import { computerAction } from "../../rule";
import type { Table } from "../../table";

/** A joker beats trumps, which beat the suit led. Of equal cards, the earlier wins. */
function bestPlace(table: Table, cards: Card[], trumps: Suit | "named" | undefined): number {
  const ladder = ladderOf(table.deck);
  const suits = [cards.map(suitOf).find(Boolean), trumps === "named" ? table.at.suit : trumps];
  const strengths = cards.map((card) =>
    card === JOKER
      ? Infinity
      : 100 * suits.lastIndexOf(suitOf(card)) + ladder.indexOf(rankOf(card)),
  );
  return strengths.indexOf(Math.max(...strengths));
}

/** It waits until everyone has played to the trick, which has to be the table's and face up. */
export default computerAction({
  name: "take-trick",
  parameters: { from: group, to: group, trumps: optional(choice("named", ...SUITS)) },
  run(table, { from, to, trumps }) {
    const trick = table.group(from);
    if (!trick || !table.players.every((player) => trick.by.includes(player))) return;
    const winner = trick.by[bestPlace(table, table.faces(trick), trumps)]!;
    const won = table.group(to, winner);
    table.tell({ type: "trick", player: winner });
    if (won) table.moveTop(trick, won, Infinity);
    table.at.next = winner;
  },
  /** It leads high, and otherwise wins as cheaply as it can, or throws its lowest card. */
  appeal(table, { from, trumps }, player) {
    const { cards = [], by = [] } = table.group(from) ?? {};
    const own = by.lastIndexOf(player);
    if (own < 0) return 0;
    const height = ladderOf(table.deck).indexOf(rankOf(cards[own]!));
    return own === 0 ? height : (bestPlace(table, cards, trumps) === own ? 30 : 0) - height;
  },
});
