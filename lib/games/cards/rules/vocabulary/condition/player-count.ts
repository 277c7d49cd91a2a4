import { MOST_PLAYERS } from "../../limits";
import { compares, comparison, number } from "../../parameters";
import { conditionRule } from "../../rule";

export default conditionRule({
  name: "player-count",
  parameters: { compare: comparison, count: number(1, MOST_PLAYERS, 2) },
  holds: (table, { compare, count }) => compares(table.players.length, compare, count),
});
