import { beforeEach, describe, expect, test } from "vitest";
import { challengeEndpoints } from "@/lib/service/api/challenges";
import { acceptChallenge } from "@/lib/service/challenges/accepting";
import { createChallenge } from "@/lib/service/challenges/challenges";
import { offerRematch } from "@/lib/service/challenges/rematches";
import { runningFrom } from "@/lib/service/clocks/running-clock";
import { claimWin } from "@/lib/service/play/claims";
import { playComputers } from "@/lib/service/play/computer-seat";
import { loadGame } from "@/lib/service/play/current-game";
import { negotiateDraw, resign } from "@/lib/service/play/endings";
import { recordOf } from "@/lib/service/store/views";
import { act } from "../kit/play/cards";
import { replay } from "../kit/play/replay";
import { at, collectAlerts, DAY, done, FRIENDLY, newCallers, play, read } from "../kit/services";
import { STRICT, useServices } from "../kit/services";

useServices();
let players;

beforeEach(async () => {
  players = await newCallers(3);
});

/** Rummy for the first player and `others`, who are callers or computers. */
async function table(others = players.slice(1), terms = {}) {
  const request = challengeEndpoints.createChallenge.body.parse({
    ...{ kind: "cards", settings: { definition: "rummy" }, ...terms },
    opponents: others.map((other) => other.username ?? other),
  });
  const challenge = await done(createChallenge(players[0], request, at(0)));
  let id = challenge.game?.id;
  for (const other of others.filter(({ username }) => username))
    ({ gameId: id } = await done(acceptChallenge(other, challenge.id, {}, at(0))));
  return read(players[0], { id }, 0);
}

async function takeTurn(seat, game, time) {
  const player = players[seat];
  const drawn = await play(player, await read(player, game, time), time, [act(0)]);
  const [card] = drawn.state.groups.find(({ owner }) => owner === seat).cards;
  return play(player, drawn, time, [act(2, card)]);
}

const leave = async (seat, game, time = 0) =>
  (await done(resign(players[seat].proof, game.id, at(time)))).game;
const replayedOutcome = async ({ id }, time) =>
  replay(recordOf(await loadGame(players[0].proof, id, at(time), { since: 0 }))).outcome;

test("each turn alerts the next of three players alone", async () => {
  const alerts = await Promise.all(players.map(collectAlerts));
  await takeTurn(0, await table(), 0);
  expect(await Promise.all(alerts.slice(1).map((count) => count("turn")))).toEqual([1, 0]);
});

describe("when one of three leaves", () => {
  test("the others play on, and the last one left wins", async () => {
    const game = await table();
    const left = await leave(1, game);
    expect([left.status, left.toMove, left.state.left]).toEqual(["active", [0], [1]]);
    expect((await leave(1, game)).version).toBe(left.version);
    expect((await takeTurn(0, game, 0)).toMove).toEqual([2]);
    const { outcome } = await leave(0, game);
    expect(outcome).toEqual({ winners: [2], reason: "resignation" });
    expect(await replayedOutcome(game, 0)).toEqual(outcome);
  });

  test("by a strict clock, the next player gets a whole turn's time", async () => {
    const game = await table(undefined, STRICT);
    expect(await read(players[1], game, 4 * DAY)).toMatchObject({ toMove: [1], outcome: null });
    expect((await read(players[1], game, 7 * DAY - 1)).outcome).toBeNull();
    const { outcome } = await read(players[1], game, 7 * DAY + 1);
    expect(outcome).toEqual({ winners: [2], reason: "timeout" });
    expect(await replayedOutcome(game, 8 * DAY)).toEqual(outcome);
  });

  test("by a claim, they have no more say in claims and draws", async () => {
    const { id } = await table(undefined, FRIENDLY);
    const [gone, second, third] = players.map(({ proof }) => proof);
    expect((await claimWin(third, id, at(4 * DAY))).game.toMove).toEqual([1]);
    expect((await claimWin(gone, id, at(9 * DAY))).problem).toBe("left-game");
    expect((await negotiateDraw(gone, id, "offer", at(9 * DAY))).problem).toBe("left-game");
    await done(negotiateDraw(second, id, "offer", at(9 * DAY)));
    const { game } = await negotiateDraw(third, id, "accept", at(9 * DAY));
    expect(await replayedOutcome(game, 9 * DAY)).toEqual({ winners: [], reason: "agreement" });
  });

  test("and only computers remain, they share the win", async () => {
    const { outcome } = await leave(0, await table([{ computer: 3 }, { computer: 3 }]));
    expect(outcome.winners).toEqual([1, 2]);
  });
});

test("computers take their turns between people's", async () => {
  const game = await takeTurn(0, await table([{ computer: 3 }, { computer: 1 }, players[1]]), 0);
  await playComputers(game.id, runningFrom(at(0)));
  expect(await read(players[1], game, 1000)).toMatchObject({ toMove: [3], turn: 4 });
});

test("a rematch waits for everyone, and a guest stays with their host", async () => {
  const settings = { definition: "rummy", guests: [{ name: "Mia", host: 0 }] };
  const game = await table(undefined, { settings });
  for (const seat of [0, 1]) await leave(seat, game);
  const ask = (seat) => done(offerRematch(players[seat], game.id, undefined, at(0)));
  await ask(1);
  const offered = await read(players[2], game, 0);
  expect((await ask(2)).game).toBeNull();
  const seen = await Promise.all(players.map((player) => read(player, game, 0)));
  expect(seen.map(({ rematch }) => rematch.accepted)).toEqual([undefined, undefined, true]);
  expect(seen[2].revision).toBeGreaterThan(offered.revision);
  const next = await read(players[0], (await ask(0)).game, 0);
  expect(next.state.hosts).toEqual([0, 1, 2, next.you]);
});
