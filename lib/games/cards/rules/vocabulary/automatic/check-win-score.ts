import { choice, number } from "../../parameters";
import { computerAction } from "../../rule";

export default computerAction({
  name: "check-win-score",
  parameters: { mark: number(1, 100_000, 100), wins: choice("highest", "lowest") },
  run(table, { mark, wins }) {
    if (table.players.some((player) => table.at.scores[player]! >= mark))
      table.end(table.best(wins), "points");
  },
});
