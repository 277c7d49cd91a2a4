import { anyCards, group, number, optional } from "../../parameters";
import { computerAction } from "../../rule";

export default computerAction({
  name: "refill",
  parameters: { group, from: group, keep: anyCards, refills: optional(number(1, 100)) },
  run(table, { group: tag, from, keep, refills = Infinity }) {
    const [target, source] = [table.group(tag), table.group(from)];
    if (!target || !source || target.cards.length > 0 || source.cards.length <= keep) return;
    if (table.at.refills >= refills) return;
    table.at.refills++;
    table.move(source, target, [...source.cards.keys()].slice(0, source.cards.length - keep));
    table.shuffle(target);
  },
});
