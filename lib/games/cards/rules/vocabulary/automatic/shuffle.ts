import { group } from "../../parameters";
import { computerAction } from "../../rule";

export default computerAction({
  name: "shuffle",
  parameters: { group },
  run(table, { group: tag }) {
    for (const each of table.at.groups) if (each.tag === tag) table.shuffle(each);
  },
});
