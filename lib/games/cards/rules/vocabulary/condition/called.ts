import { word } from "../../parameters";
import { conditionRule } from "../../rule";
import { holdsFor, whose } from "../whose";

export default conditionRule({
  name: "called",
  parameters: { word, whose },
  holds: (table, values) =>
    holdsFor(table, values.whose, (player) =>
      table.at.calls.some((call) => call.player === player && call.word === values.word),
    ),
});
