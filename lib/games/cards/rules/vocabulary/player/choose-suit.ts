import { suitOf, SUITS } from "../../cards";
import { playerAction } from "../../rule";

export default playerAction({
  name: "choose-suit",
  parameters: {},
  gesture: () => ({}),
  candidates: () => SUITS.map((suit) => ({ suit })),
  refusal: (_table, _values, { suit }) => (suit ? null : "no-suit"),
  play(table, _values, { suit }) {
    table.at.suit = suit!;
    table.tell({ type: "suit", suit: suit! });
  },
  appeal({ at }, _values, player) {
    const own = at.groups.flatMap(({ owner, cards }) => (owner === player ? cards : []));
    return at.suit ? own.filter((card) => suitOf(card) === at.suit).length : 0;
  },
});
