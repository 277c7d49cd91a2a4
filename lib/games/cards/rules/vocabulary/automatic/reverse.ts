import { computerAction } from "../../rule";

export default computerAction({
  name: "reverse",
  parameters: {},
  run(table) {
    table.at.direction = table.at.direction === 1 ? -1 : 1;
    table.tell({ type: "reverse" });
  },
});
