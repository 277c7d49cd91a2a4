// How soon a waiting opponent has a move, and what many waiting requests cost.
import { setTimeout } from "node:timers/promises";
import { client, ok } from "../../kit/api";
import { startSite } from "../../kit/site";
import { median, printPairs, shown } from "../figures";
import { openConnection } from "./connection";
import { playTables } from "./load";
import { residentMegabytes } from "./memory";
import { startPeer } from "./peer-product";
import { startProduct } from "./product";
import { lastingGame } from "./scripts";
import { ROUND, TABLES } from "./turns";

const [WARM_UPS, ROUNDS] = [2, 5];
const WAITING = 5000;
const waitingFor = (etag) => ({ "If-None-Match": etag, Prefer: "wait=25" });

/** The median time from sending a turn to its arrival. Each is sent at a random moment. */
async function timeOfArrival(seat, game, awaitTurn) {
  const times = [];
  for (const index of game.script.keys()) {
    const { arrival } = await awaitTurn(game, index);
    await setTimeout(20 + 150 * Math.random());
    const sent = performance.now();
    await Promise.all([
      seat.playTurn(game, index),
      arrival.then(() => times.push(performance.now() - sent)),
    ]);
  }
  return median(times);
}

export async function arrivals() {
  const [product, peer] = [await startProduct(1), await startPeer()];
  const { site, pairs } = product;
  const second = await startSite({ env: { DATABASE_URL: site.databaseUrl } });
  const rounds = [];
  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    const [games] = await product.deal(lastingGame(7), { gamesEach: 2, turns: 30 });
    const [own, theirs] = [await product.seat(games, 0), await peer.seat([games[0]])];
    const times = [];
    for (const [side, { url }] of [site, second].entries()) {
      const line = await openConnection(url);
      times[side] = await timeOfArrival(own, games[side], async ({ id }, index) => {
        const { session } = pairs[0][1 - (index % 2)];
        const { body, headers } = await client(url, session).get(`games/${id}`);
        const path = `/api/v1/games/${id}?since=${body.version}`;
        return {
          arrival: line.send(200, path, { ...session, ...waitingFor(headers.get("etag")) }),
        };
      });
      line.close();
    }
    times.push(
      await timeOfArrival(theirs, games[0], (game, index) => ({
        arrival: theirs.arrival(game, index),
      })),
    );
    for (const seat of [own, theirs]) seat.leave();
    if (round >= WARM_UPS) rounds.push(times);
  }
  printPairs(
    "On one instance, against the peer, in ms",
    rounds.map(([one, , other]) => [one, other]),
  );
  printPairs(
    "Across two, against a 2-second poll, in ms",
    rounds.map(([, two]) => [two, 2000]),
  );
  await second.remove();
  await Promise.all([product.stop(), peer.stop()]);
}

export async function manyWaiting() {
  const product = await startProduct(TABLES);
  const { site, pairs } = product;
  const idle = await product.deal(lastingGame(7), {
    gamesEach: Math.ceil(WAITING / TABLES / 2),
    turns: 0,
  });
  const polls = idle
    .flatMap((games, table) =>
      games.flatMap(({ id }) => pairs[table].map((player) => ({ id, player }))),
    )
    .slice(0, WAITING);
  for (const poll of polls)
    poll.etag = (await poll.player.get(`games/${poll.id}`)).headers.get("etag");

  /** They begin over 25 seconds and renew themselves, as they would on a site that has run a while. */
  async function startWaiting() {
    const lines = [];
    let isOver = false;
    const began = performance.now();
    for (const [index, { id, player, etag }] of polls.entries()) {
      const early = began + (25_000 * index) / WAITING - performance.now();
      if (early > 0) await setTimeout(early);
      const line = await openConnection(site.url);
      const renew = () =>
        line
          .send(304, `/api/v1/games/${id}`, { ...player.session, ...waitingFor(etag) })
          .then(renew, (error) => {
            if (!isOver) throw error;
          });
      lines.push(line);
      void renew();
    }
    return () => ((isOver = true), lines.forEach((line) => line.close()));
  }
  const speedOf = async (games) => (await playTables(product, games)).perSecond;
  const deal = () => product.deal(lastingGame(7), ROUND);

  for (let round = 0; round < WARM_UPS; round++) await speedOf(await deal());
  const [speeds, sizes] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const [alone, beside] = [await speedOf(await deal()), await deal()];
    const stop = await startWaiting();
    speeds.push([await speedOf(beside), alone]);
    sizes.push(await residentMegabytes(site.pid()));
    stop();
    await ok(pairs[0][0].get("me"));
  }
  printPairs(`Turns a second with ${shown(WAITING)} waiting, against none`, speeds);
  console.log(`Memory with them waiting: at most ${shown(Math.max(...sizes))} MB`);
  await product.stop();
}
