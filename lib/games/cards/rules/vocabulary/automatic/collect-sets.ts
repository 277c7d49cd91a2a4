import { rankOf } from "../../cards";
import { group, number } from "../../parameters";
import { computerAction } from "../../rule";

export default computerAction({
  name: "collect-sets",
  parameters: { from: group, to: group, count: number(2, 16, 4) },
  run(table, { from, to, count }) {
    for (const player of table.players) {
      const [source, target] = [table.group(from, player), table.group(to, player)];
      if (!source || !target || source === target) continue;
      table.budget.steps -= source.cards.length >> 2;
      for (const rank of table.deck.ranks) {
        const places = table.faces(source).flatMap((card, at) => (rankOf(card) === rank ? at : []));
        table.move(source, target, places.slice(places.length % count));
      }
    }
  },
});
