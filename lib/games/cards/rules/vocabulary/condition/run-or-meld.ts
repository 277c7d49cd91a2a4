import { isMeld, isRun } from "../../combinations";
import { group } from "../../parameters";
import { conditionRule } from "../../rule";
import { everyGroup } from "../every-group";

export default conditionRule({
  name: "run-or-meld",
  parameters: { group },
  holds: (table, values) =>
    everyGroup(table, values.group, (cards) => isMeld(cards) || isRun(cards, table.deck)),
});
