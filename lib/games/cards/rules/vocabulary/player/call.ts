import { word } from "../../parameters";
import { playerAction } from "../../rule";

/** Says a word, such as "knock", that the condition `called` can test until the round ends. */
export default playerAction({
  name: "call",
  parameters: { word },
  gesture: () => ({}),
  candidates: () => [{}],
  refusal: () => null,
  play(table, { word }) {
    const { calls, player } = table.at;
    const others = calls.filter((call) => call.player !== player || call.word !== word);
    table.at.calls = [...others, { player, word }];
    table.tell({ type: "call", player, word });
  },
});
