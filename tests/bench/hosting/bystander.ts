// How much longer a pair of players wait for their turns while one other person loads the site.
import { setTimeout } from "node:timers/promises";
import { startSite } from "../../kit/site";
import { median, quantile, shown } from "../figures";
import { LOADS } from "./bystander-loads";
import { startProduct } from "./product";
import { lastingGame } from "./scripts";
import { visitorOf } from "./visitor";

/** As a site runs by default, except that each person can come from an address of their own. */
const SETTINGS = { RATE_LIMITS: "on", TRUST_PROXY: "on", COMPUTER_NODES: "" };
const [IDLE_MS, LOAD_MS, PAUSE_MS] = [2000, 5000, 25];
const GAMES = { gamesEach: 90, turns: 70 };
const WARM_UP_TURNS = 500;
const TARGET = 2;

/** Times `ask` forty times a second, until `until` settles. */
async function timesOf(ask, until) {
  let over = false;
  const ended = until.finally(() => (over = true));
  const times = [];
  async function sample() {
    while (!over) {
      const sent = performance.now();
      await ask();
      const ms = performance.now() - sent;
      // Requests that were due during a long wait would have waited for the rest of it.
      for (let rest = ms; rest > 0; rest -= PAUSE_MS) times.push(rest);
      await setTimeout(PAUSE_MS - (ms % PAUSE_MS));
    }
  }
  await Promise.all([sample(), ended]);
  return times;
}

/** Has each of a load's `senders` send one request after another. */
function keepUp(senders, ms) {
  const endsAt = performance.now() + ms;
  return Promise.all(
    senders.map(async (send) => {
      do await send();
      while (performance.now() < endsAt);
    }),
  );
}

async function measure(title, ask, { senders, ms = LOAD_MS, settle }) {
  const idle = await timesOf(ask, setTimeout(IDLE_MS));
  const began = performance.now();
  const loaded = await timesOf(ask, keepUp(senders, ms));
  const seconds = (performance.now() - began) / 1000;
  await settle?.();
  const ratio = median(loaded) / median(idle);
  const tail = (times) => `${shown(quantile(times, 0.99))} and ${shown(Math.max(...times))}`;
  console.log(
    `${title} (${shown(seconds)} s)\n  median ${shown(median(loaded))} ms against ${shown(median(idle))} idle, ` +
      `ratio ${shown(ratio)}${ratio > TARGET ? ", OVER THE TARGET" : ""}; ` +
      `p99 and worst ${tail(loaded)} ms against ${tail(idle)}`,
  );
}

async function turnPlayer(product) {
  const [games] = await product.deal(lastingGame(9), GAMES);
  const turns = games.flatMap((game) => [...game.script.keys()].map((index) => [game, index]));
  let seat = await product.seat(games, 0);
  for (const turn of turns.splice(0, WARM_UP_TURNS)) await seat.playTurn(...turn);
  return {
    play: () => seat.playTurn(...turns.shift()),
    /** The server closes a connection that has been idle while a load was set up. */
    async reconnect() {
      seat.leave();
      seat = await product.seat(games, 0);
    },
  };
}

export async function bystander() {
  const product = await startProduct(1, () => startSite({ env: SETTINGS }));
  try {
    const turns = await turnPlayer(product);
    const reader = visitorOf(product.site.url);
    for (const [title, prepare] of Object.entries(LOADS)) {
      const load = await prepare(product.site);
      await turns.reconnect();
      await measure(title, turns.play, load);
      if (!load.compressedToo) continue;
      const read = () => reader.getCompressed("/sw-offline.js");
      await measure(`${title}, for a compressed file in place of a turn`, read, load);
    }
  } finally {
    await product.stop();
  }
}
