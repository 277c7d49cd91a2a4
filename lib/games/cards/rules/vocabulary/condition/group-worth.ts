import { compares, comparison, number } from "../../parameters";
import { conditionRule } from "../../rule";
import { holdsFor, whose } from "../whose";
import { WORTH, worthOf } from "../worth";

export default conditionRule({
  name: "group-worth",
  parameters: { ...WORTH, compare: comparison, mark: number(-100_000, 100_000, 21), whose },
  holds: (table, values) =>
    holdsFor(table, values.whose, (player) =>
      compares(worthOf(table, values, player), values.compare, values.mark),
    ),
});
