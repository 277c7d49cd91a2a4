import { group } from "../../parameters";
import { playerAction } from "../../rule";

export default playerAction({
  name: "draw",
  parameters: { from: group, to: group },
  gesture: ({ from }) => ({ onto: from }),
  candidates: () => [{}],
  refusal(table, { from, to }) {
    if (!table.group(to)) return "no-target";
    return table.group(from)?.cards.length ? null : "empty-group";
  },
  play(table, { from, to }) {
    const source = table.group(from)!;
    if (source.view === "up" || source.view === "top")
      table.at.taken = [...table.at.taken, { tag: from, card: source.cards.at(-1)! }];
    table.moveTop(source, table.group(to)!, 1);
  },
  /** An open card has to be clearly better than chance, or two players hand the same few to and fro. */
  appeal: ({ at }, { from }) => -6 * at.taken.filter(({ tag }) => tag === from).length,
});
