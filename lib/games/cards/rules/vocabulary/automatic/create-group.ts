import { choice, tag } from "../../parameters";
import { computerAction } from "../../rule";

export default computerAction({
  name: "create-group",
  parameters: {
    tag,
    owner: choice("table", "players"),
    view: choice("down", "up", "top", "owner"),
    direction: choice("pile", "row", "column"),
  },
  run({ at }, { tag, owner: whose, view, direction }) {
    // A round that creates its groups finds them there the next time.
    if (at.groups.some((group) => group.tag === tag)) return;
    for (const owner of whose === "table" ? [null] : at.hosts.keys())
      at.groups.push({ tag, owner, view, direction, made: false, cards: [], by: [] });
  },
});
