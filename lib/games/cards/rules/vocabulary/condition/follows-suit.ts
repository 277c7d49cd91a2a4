import { suitOf } from "../../cards";
import { group } from "../../parameters";
import { conditionRule } from "../../rule";

/** A player who has none of the suit led may play anything, and a joker always follows. */
export default conditionRule({
  name: "follows-suit",
  parameters: { group, hand: group },
  holds(table, values) {
    const suits = table.faces(table.group(values.group)).map(suitOf);
    const [led, played] = [suits.find(Boolean), suits.at(-1)];
    if (!played || played === led) return true;
    return !table.faces(table.group(values.hand)).some((card) => suitOf(card) === led);
  },
});
