import { conditions } from "../../parameters";
import { conditionRule } from "../../rule";

export default conditionRule({
  name: "all",
  parameters: { conditions },
  holds: (table, values) => values.conditions.every((use) => table.holds(use)),
});
