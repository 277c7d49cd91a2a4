import { condition, optional } from "../../parameters";
import { computerAction } from "../../rule";

export default computerAction({
  name: "end-round",
  parameters: { when: optional(condition) },
  run(table, { when }) {
    if (table.holds(when)) table.ending = "round";
  },
});
