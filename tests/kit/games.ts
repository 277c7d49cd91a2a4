// Games over HTTP whose course does not depend on how the server's dice fall.
import { newPlayer, ok, sendTurn } from "./api";
import { END_TURN } from "./boards";

/** Its rectangle takes 25 blocks of one colour, so nobody wins by luck in the first 48 turns. */
export const LONG_GAME = {
  board: { rows: 9, cols: 9 },
  win: { rows: 5, cols: 5 },
  powers: [
    ["control-own", "control-opponent", "swap-cols", "shuffle-board", "pull-out-top"],
    ["rotate-cw", "rotate-ccw", "rotate-180", "shuffle-cols", "intervene-own"],
  ],
};

/** Actions of seat 0 early in a `LONG_GAME`. */
export const STAGED = { type: "control-own", col: 0 };
export const CHANCE = { type: "shuffle-board" };
export const REFUSED = { type: "pull-out-top", col: 0 };

export function newPlayers(url, count) {
  return Promise.all(Array.from({ length: count }, () => newPlayer(url)));
}

export function challenge(challenger, terms = {}) {
  return challenger.post("challenges", { kind: "force-up", settings: {}, ...terms });
}

export function fetchGame(player, { id }) {
  return ok(player.get(`games/${id}`));
}

/** Ends `turns` turns without using a power. `players` are in seat order. */
export async function passTurns(players, from, turns) {
  let game = from;
  for (let turn = 0; turn < turns && game.status === "active"; turn++) {
    ({ game } = await ok(sendTurn(players[game.toMove[0]], game, [END_TURN])));
  }
  return game;
}

export async function resign(player, { id }) {
  return (await ok(player.post(`games/${id}/resign`))).game;
}

export function negotiate(player, { id }, action) {
  return player.post(`games/${id}/draw`, { action });
}
