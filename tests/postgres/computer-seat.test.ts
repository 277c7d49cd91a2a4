import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { forceUp } from "@/lib/games/force-up";
import { ALL_RULES } from "@/lib/games/registry";
import { config } from "@/lib/platform/config";
import { db } from "@/lib/platform/db/client";
import { log } from "@/lib/platform/log";
import { acceptChallenge } from "@/lib/service/challenges/accepting";
import { createChallenge } from "@/lib/service/challenges/challenges";
import { LEASE_MS, playComputers, RENEW_MS } from "@/lib/service/play/computer-seat";
import { resign } from "@/lib/service/play/endings";
import { sweep } from "@/lib/service/sweep";
import { query } from "../kit/database";
import { eventually } from "../kit/mocks/receiver";
import { END_TURN } from "../kit/play/boards";
import { relay } from "../kit/play/relay-game";
import { race } from "../kit/races";
import { at, begin, beginWithComputer, collectAlerts, DAY, done, HOUR } from "../kit/services";
import { instant, newCallers, play, read, stored, STRICT, useServices } from "../kit/services";

const NODES = 1000;
const database = useServices({ COMPUTER_NODES: String(NODES), RATE_LIMITS: "on" });
ALL_RULES.push(relay, { ...relay, kind: "people-only", computer: undefined });
let one, two;

beforeEach(async () => {
  [one, two] = await newCallers(2);
});
afterEach(() => vi.restoreAllMocks());

const wake = ({ id }, time = 0) => playComputers(id, () => at(time));
const answering = (...actions) => ({ step: () => 0, best: () => actions });
const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const silenceErrors = () => vi.spyOn(log, "error").mockImplementation(() => {});

async function computersTurn(terms) {
  return play(one, await beginWithComputer(one, terms), 0);
}

/** Makes the log refuse a game's rows, so that nothing can be played in it. */
async function breakGame({ id }) {
  const alter = (change) => query(database.url, `ALTER TABLE "Turn" ${change}`);
  await alter(`ADD CONSTRAINT broken CHECK ("gameId" <> '${id}') NOT VALID`);
  onTestFinished(() => alter("DROP CONSTRAINT broken"));
}

describe("the lease", () => {
  test("lets one of many who find the computer to move search", async () => {
    const game = await computersTurn();
    const search = vi.spyOn(forceUp, "computer").mockReturnValue(answering(END_TURN));
    const wakers = Array.from({ length: 6 }, () => () => wake(game));
    expect((await race(database.url, "Game", wakers)).filter(Boolean)).toHaveLength(1);
    expect(search).toHaveBeenCalledOnce();
    expect(await stored(game)).toMatchObject({ toMove: [0], computerDueAt: null });
  });

  test("of a process that failed keeps everyone off until it expires, and then the sweep resumes", async () => {
    const game = await computersTurn();
    vi.spyOn(forceUp, "load").mockReturnValueOnce(null);
    await expect(wake(game)).rejects.toThrow("cannot read");
    expect(await wake(game, LEASE_MS - 1)).toBe(false);
    expect((await sweep(at(0))).resumed).toBe(0);
    expect(await read(one, game, 0)).toEqual(game);

    expect((await sweep(at(LEASE_MS))).resumed).toBe(1);
    expect((await read(one, game, LEASE_MS)).toMove).toEqual([0]);
  });

  test("is kept for as long as the search waits for a thread", async () => {
    const game = await computersTurn();
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => vi.useRealTimers());
    let time = 0;
    let overtaken;
    async function waitLong() {
      while (time < 2 * LEASE_MS) {
        time += RENEW_MS;
        vi.advanceTimersByTime(RENEW_MS);
        await eventually(async () => (await stored(game)).computerDueAt).toEqual(
          at(time + LEASE_MS),
        );
      }
      overtaken = await wake(game, time);
      return [END_TURN];
    }
    const search = vi.spyOn(forceUp, "computer").mockReturnValue({ step: () => 0, best: waitLong });
    expect([await playComputers(game.id, () => at(time)), overtaken]).toEqual([true, false]);
    expect(search).toHaveBeenCalledOnce();
  });

  test("taken over from a slow process still gives one turn", async () => {
    const game = await computersTurn();
    const search = vi.spyOn(forceUp, "computer").mockReturnValue(answering(END_TURN));
    let overtaken;
    search.mockReturnValueOnce({
      step: () => 0,
      best: () => (overtaken = wake(game, LEASE_MS)).then(() => [END_TURN]),
    });
    expect([await wake(game), await overtaken]).toEqual([false, true]);
    expect((await stored(game)).version).toBe(game.version + 1);
  });
});

test("a resignation while the computer thinks stands, and its move is dropped", async () => {
  const game = await computersTurn();
  const best = () => done(resign(one.proof, game.id, at(0))).then(() => [END_TURN]);
  vi.spyOn(forceUp, "computer").mockReturnValue({ step: () => 0, best });
  expect(await wake(game)).toBe(false);
  expect(await stored(game)).toMatchObject({
    version: game.version + 1,
    outcome: { winners: [1], reason: "resignation" },
    computerDueAt: null,
  });
});

test.each([
  ["throws", () => ({ step: () => JSON.parse("{") })],
  ["finds nothing", () => answering()],
  ["finds what is no action", () => answering({ type: "flip-the-table" })],
  ["finds what the rules refuse", () => answering({ type: "shuffle-board" })],
])("a search that %s is logged once, and the turn is ended", async (_, search) => {
  const game = await computersTurn();
  const logged = silenceErrors();
  vi.spyOn(forceUp, "computer").mockImplementation(search);
  await wake(game);
  expect(logged).toHaveBeenCalledOnce();
  expect(await stored(game)).toMatchObject({ toMove: [0], version: game.version + 1 });
});

describe("a game that throws keeps the sweep from no other game's", () => {
  test.each([
    ["computer", "resumed", () => computersTurn()],
    ["forfeit", "forfeited", () => begin(one, two, STRICT)],
  ])("%s", async (_, part, start) => {
    const games = [await start(), await start(), await start()];
    await breakGame(games.toSorted((a, b) => (a.id < b.id ? -1 : 1))[0]);
    const logged = silenceErrors();
    expect((await sweep(at(3 * DAY)))[part]).toBe(2);
    expect(logged).toHaveBeenCalledOnce();
  });
});

test("on a strict clock the computer never runs out of time, and the person does", async () => {
  const game = await computersTurn(STRICT);
  const late = await read(one, game, 10 * DAY);
  expect(late).toMatchObject({ status: "active", clock: { deadline: null, overdue: false } });
  await wake(game, 10 * DAY);
  expect((await read(one, game, 10 * DAY)).clock.deadline).toBe(instant(13 * DAY));
  expect((await read(one, game, 13 * DAY)).outcome).toEqual({ winners: [1], reason: "timeout" });
});

test("a prompt reply sends no alert, and a late one does", async () => {
  const alerts = await collectAlerts(one);
  await wake(await computersTurn());
  expect(await alerts("turn")).toBe(0);
  await wake(await computersTurn(), HOUR);
  expect(await alerts("turn")).toBe(1);
});

describe("in another game", () => {
  const PASS = { type: "pass" };
  const ROLL = { type: "roll" };
  const offer = (opponents, kind = "relay") => createChallenge(one, { kind, opponents }, at(0));

  async function afterPassing() {
    return play(one, await read(one, (await done(offer([{ computer: 4 }]))).game, 0), 0, [PASS]);
  }

  /** Searches that would go on for ever, and then roll. Returns the nodes that each was given. */
  function rollForEver() {
    const nodes = [];
    vi.spyOn(relay, "computer").mockImplementation(() => {
      const index = nodes.push(0) - 1;
      return { step: () => (nodes[index]++, 1), best: () => [ROLL] };
    });
    return nodes;
  }

  test("people and computers share a table, and each computer sees its own view alone", async () => {
    const offered = await done(offer([{ computer: 2 }, { computer: 3 }, null]));
    expect(offered.game).toBeNull();
    const { gameId: id } = await done(acceptChallenge(two, offered.id, {}, at(0)));
    const alerts = await collectAlerts(two);
    const search = vi.spyOn(relay, "computer");
    await wake(await play(one, await read(one, { id }, 0), 0, [PASS]));

    expect(search.mock.calls).toEqual([
      [{ turn: 1, viewer: 1 }, 1, 2, expect.any(Number)],
      [{ turn: 2, viewer: 2 }, 2, 3, expect.any(Number)],
    ]);
    expect(await read(two, { id }, 0)).toMatchObject({ you: 3, toMove: [3] });
    expect(await alerts("turn")).toBe(1);
  });

  test("rules without a computer player refuse the challenge", async () => {
    const { faults } = await offer([{ computer: 1 }], "people-only");
    expect(faults).toMatchObject([{ field: "opponents.0", code: "no-computer" }]);
  });

  test("the searches of one turn share one budget, and a turn that never ends is ended", async () => {
    const game = await afterPassing();
    const nodes = rollForEver();
    await wake(game);
    expect(nodes.slice(0, 2)).toEqual([600, 240]);
    // Every search gets its first step.
    expect(sumOf(nodes) - nodes.length).toBeLessThanOrEqual(NODES);
    expect((await stored(game)).toMove).toEqual([0]);
  });

  test("without a budget of nodes they share one second", async () => {
    const game = await afterPassing();
    const nodes = rollForEver();
    vi.spyOn(config(), "computerNodes", "get").mockReturnValue(null);
    // On this clock, a node takes two milliseconds and nothing else takes any time.
    vi.spyOn(performance, "now").mockImplementation(() => 2 * sumOf(nodes));
    await wake(game);
    expect(nodes.slice(0, 2)).toEqual([300, 120]);
    expect(sumOf(nodes) - nodes.length).toBeLessThanOrEqual(500);
  });

  test("past the player's allowance the computer still moves, but does not think", async () => {
    await wake(await afterPassing());
    await db().$executeRaw`UPDATE "RateLimit" SET count = 300 WHERE key LIKE 'computer-turn:%'`;
    const game = await afterPassing();
    const step = vi.fn(() => 1);
    vi.spyOn(relay, "computer").mockReturnValue({ step, best: () => [PASS] });
    expect(await wake(game)).toBe(true);
    expect(step).toHaveBeenCalledOnce();
  });
});
