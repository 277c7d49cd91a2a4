import { MOST_CARDS } from "../../limits";
import { compares, comparison, flag, group, number } from "../../parameters";
import { conditionRule } from "../../rule";

/** It counts what the player has moved, and nothing that computer actions have. */
export default conditionRule({
  name: "transfer-amount",
  parameters: {
    from: group,
    to: group,
    compare: comparison,
    count: number(0, MOST_CARDS, 1),
    wholeTurn: flag,
  },
  holds({ at }, { from, to, compare, count, wholeTurn }) {
    const moves = at.moved.filter(
      (move) => move.from === from && move.to === to && (wholeTurn || move.phase === at.phase),
    );
    return compares(
      moves.reduce((sum, move) => sum + move.count, 0),
      compare,
      count,
    );
  },
});
