import { median, printPairs, quantile } from "../figures";
import { playTables } from "./load";
import { startPeer } from "./peer-product";
import { startNextAlone, startProduct } from "./product";
import { lastingGame } from "./scripts";

export const TABLES = 32;
/** The peer rewrites a game's whole log with every move, so the length is fixed. */
export const ROUND = { gamesEach: 3, turns: 30 };

/**
 * Plays through each server in turn, round after round. The first rounds only warm them up. The peer
 * comes last, and gets the very games of the first.
 */
async function sideBySide(products, settings, deal, { warmUps, rounds }) {
  const servers = [...products, await startPeer()];
  const sides = [...servers.keys()];
  const results = [];
  for (let round = 0; round < warmUps + rounds; round++) {
    const games = [];
    for (const product of products) games.push(await product.deal(settings, deal));
    const played = [];
    for (const side of round % 2 ? sides.toReversed() : sides)
      played[side] = await playTables(servers[side], games[side] ?? games[0]);
    results.push(played);
  }
  await Promise.all(servers.map((server) => server.stop()));
  return results.slice(warmUps);
}

export async function turnsUnderLoad() {
  const products = [await startProduct(TABLES), await startProduct(TABLES, startNextAlone)];
  const results = await sideBySide(products, lastingGame(7), ROUND, { warmUps: 2, rounds: 5 });
  const p99Of = ({ turns }) =>
    quantile(
      turns.map(({ ms }) => ms),
      0.99,
    );
  ["Under the launcher", "Through Next alone"].forEach((way, side) => {
    const pairsOf = (read) => results.map((round) => [read(round[side]), read(round.at(-1))]);
    printPairs(
      `${way}, committed turns a second`,
      pairsOf(({ perSecond }) => perSecond),
    );
    printPairs(`${way}, p99 of a turn in ms`, pairsOf(p99Of));
  });
}

export async function lateTurns() {
  const deal = { gamesEach: 10, turns: 80 };
  const products = [await startProduct(1)];
  const results = await sideBySide(products, lastingGame(9), deal, { warmUps: 2, rounds: 5 });
  const timeOf = (turns, from, to) =>
    median(turns.filter(({ number }) => number >= from && number <= to).map(({ ms }) => ms));
  ["Force Up", "The peer"].forEach((name, side) => {
    const pairs = results.map((pair) => [
      timeOf(pair[side].turns, 70, 80),
      timeOf(pair[side].turns, 1, 10),
    ]);
    printPairs(`${name}, turns 70–80 against 1–10, in ms`, pairs);
  });
}
