import { anyCards, compares, comparison, group } from "../../parameters";
import { conditionRule } from "../../rule";
import { holdsFor, whose } from "../whose";

export default conditionRule({
  name: "group-size",
  parameters: { group, compare: comparison, count: anyCards, whose },
  holds: (table, { group: tag, compare, count, whose: who }) =>
    holdsFor(table, who, (player) => compares(table.size(tag, player), compare, count)),
});
