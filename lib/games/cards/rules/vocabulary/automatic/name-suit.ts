import { suitOf } from "../../cards";
import { group } from "../../parameters";
import { computerAction } from "../../rule";

export default computerAction({
  name: "name-suit",
  parameters: { group },
  run(table, { group: tag }) {
    const card = table.top(table.group(tag));
    const suit = (table.at.suit = card ? suitOf(card) : null);
    if (suit) table.tell({ type: "suit", suit });
  },
});
