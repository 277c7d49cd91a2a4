import { choice, number, optional } from "../../parameters";
import { computerAction } from "../../rule";
import { WORTH, worthOf } from "../worth";

export default computerAction({
  name: "score",
  parameters: {
    ...WORTH,
    /** The highest and the lowest get one point. Partners sit opposite, and count together. */
    gets: choice("owner", "current", "partners", "highest", "lowest"),
    per: optional(number(1, 1000, 4)),
    over: optional(number(0, 1000, 6)),
  },
  run(table, values) {
    const { gets, per = 1, over } = values;
    const { player: current, hosts } = table.at;
    const worth = (player: number): number => worthOf(table, values, player);
    const award = (player: number, sum: number): void => {
      const points = Math.trunc(sum / per);
      table.addScore(player, over === undefined ? points : Math.max(0, points - over));
    };
    if (table.group(values.group)?.owner === null) return award(current, worth(current));
    if (gets === "current")
      return award(
        current,
        table.players.reduce((sum, player) => sum + worth(player), 0),
      );
    if (gets === "highest" || gets === "lowest")
      return table.best(gets, worth).forEach((player) => table.addScore(player, 1));
    const hasPartners = gets === "partners" && hosts.length % 2 === 0;
    for (const player of table.players) {
      const partner = (player + hosts.length / 2) % hosts.length;
      award(player, worth(player) + (hasPartners ? worth(partner) : 0));
    }
  },
  appeal(table, values, player) {
    const isBurden = values.gets === "current" || values.gets === "lowest";
    const sign = isBurden === (table.definition.game.wins === "lowest") ? 1 : -1;
    return sign * worthOf(table, values, player);
  },
});
