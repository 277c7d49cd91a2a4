import { actions, condition, optional } from "../../parameters";
import { computerAction } from "../../rule";

export default computerAction({
  name: "if",
  parameters: { condition, actions, otherwise: optional(actions) },
  run: (table, values) =>
    table.run(table.holds(values.condition) ? values.actions : values.otherwise),
});
