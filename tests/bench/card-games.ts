import { oneRound, randomPlayer, survive, TABLES } from "../kit/play/cards";
import { median } from "./figures";

const GAMES = 1000;

/** It throws at the first dead end, or card that is lost or doubled. */
export function cardGame(id) {
  for (const { definition, players } of TABLES.filter((table) => table.id === id)) {
    const game = oneRound(definition);
    const told = Object.entries({ random: randomPlayer, computers: undefined }).map(
      ([who, choose]) => {
        const ends = Array.from({ length: GAMES }, (_, number) =>
          survive(game, players, number + 1, choose),
        );
        const stopped = ends.filter(({ result }) => result.reason.startsWith("endless")).length;
        return `${who}: ${median(ends.map(({ turn }) => turn))} turns, ${stopped} stopped at a limit`;
      },
    );
    console.log(`${id} for ${players}, ${GAMES} games each. ${told.join("; ")}`);
  }
}
