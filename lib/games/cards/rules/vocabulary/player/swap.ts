import { group } from "../../parameters";
import { playerAction } from "../../rule";

export default playerAction({
  name: "swap",
  parameters: { group, with: group },
  gesture: () => ({}),
  candidates: () => [{}],
  refusal(table, values) {
    const [one, other] = [table.group(values.group), table.group(values.with)];
    return one && other && one !== other ? null : "no-target";
  },
  play(table, values) {
    const [one, other] = [table.group(values.group)!, table.group(values.with)!];
    const places = [...other.cards.keys()];
    table.moveTop(one, other, Infinity);
    table.move(other, one, places);
  },
});
