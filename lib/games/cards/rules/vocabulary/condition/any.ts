import { conditions } from "../../parameters";
import { conditionRule } from "../../rule";

export default conditionRule({
  name: "any",
  parameters: { conditions },
  holds: (table, values) => values.conditions.some((use) => table.holds(use)),
});
