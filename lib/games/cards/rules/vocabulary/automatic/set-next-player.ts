import { choice } from "../../parameters";
import { computerAction } from "../../rule";

export default computerAction({
  name: "set-next-player",
  parameters: { player: choice("current", "previous", "leader", "trailer") },
  run(table, { player }) {
    const { at } = table;
    at.next = {
      current: at.player,
      previous: table.playerAfter(at.player, -at.direction),
      leader: table.best("highest")[0]!,
      trailer: table.best("lowest")[0]!,
    }[player];
  },
});
