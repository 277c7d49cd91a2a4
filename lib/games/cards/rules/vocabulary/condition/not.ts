import { condition } from "../../parameters";
import { conditionRule } from "../../rule";

export default conditionRule({
  name: "not",
  parameters: { condition },
  holds: (table, values) => !table.holds(values.condition),
});
