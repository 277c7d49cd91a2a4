import { group } from "../../parameters";
import { conditionRule } from "../../rule";
import { holdsFor, whose } from "../whose";

export default conditionRule({
  name: "group-empty",
  parameters: { group, whose },
  holds: (table, values) =>
    holdsFor(table, values.whose, (player) => table.size(values.group, player) === 0),
});
