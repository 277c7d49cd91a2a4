import { isMeld } from "../../combinations";
import { group } from "../../parameters";
import { conditionRule } from "../../rule";
import { everyGroup } from "../every-group";

export default conditionRule({
  name: "meld",
  parameters: { group },
  holds: (table, values) => everyGroup(table, values.group, isMeld),
});
