import { beforeEach, describe, expect, test } from "vitest";
import { db } from "@/lib/platform/db/client";
import { profileOf } from "@/lib/service/people/profiles";
import { claimWin, giveMoreTime } from "@/lib/service/play/claims";
import { loadGame } from "@/lib/service/play/current-game";
import { negotiateDraw, resign } from "@/lib/service/play/endings";
import { activityOf } from "@/lib/service/play/activity";
import { listGames, overviewOf } from "@/lib/service/play/lists";
import { etagOf, recordOf } from "@/lib/service/store/views";
import { sweep } from "@/lib/service/sweep";
import { CHANCE, LONG_GAME } from "../kit/games";
import { race } from "../kit/races";
import { at, begin, collectAlerts, DAY, done, FRIENDLY, HOUR, instant } from "../kit/services";
import { newCallers, play, read, send, stored, STRICT, useServices } from "../kit/services";

const database = useServices();
const LOST_ON_TIME = { winners: [1], reason: "timeout" };
const PAGE = { order: "started", limit: 20 };
let one, two, game;

beforeEach(async () => {
  [one, two] = await newCallers(2);
});

describe("a turn's time", () => {
  test("is not reset by a request in mid-turn, and starts afresh when the turn ends", async () => {
    game = await begin(one, two, STRICT);
    expect(game.clock.deadline).toBe(instant(3 * DAY));
    game = await play(one, game, DAY, [CHANCE]);
    await done(negotiateDraw(one.proof, game.id, "offer", at(DAY)));
    for (const seen of [game, await read(two, game, DAY)]) {
      expect(seen.clock.deadline).toBe(instant(3 * DAY));
    }
    game = await play(one, game, 2 * DAY);
    for (const seen of [game, await read(two, game, 2 * DAY)]) {
      expect(seen.clock.deadline).toBe(instant(5 * DAY));
    }
  });

  test("starts afresh with each pick of a draft, even the last, whose player moves next", async () => {
    const settings = { ...LONG_GAME, powers: undefined, draft: 5, first: 0 };
    game = await begin(one, two, { ...STRICT, settings });
    for (const [index, power] of LONG_GAME.powers.flat().entries()) {
      const time = (index + 1) * 2 * DAY;
      game = await play(index % 2 ? one : two, game, time, [{ type: "pick", power }]);
      expect((await read(one, game, time)).clock.deadline).toBe(instant(time + 3 * DAY));
    }
    expect(game).toMatchObject({ toMove: [0], turn: 1 });
  });
});

describe("a friendly clock", () => {
  beforeEach(async () => {
    game = await begin(one, two, FRIENDLY);
  });

  test("ends nothing by itself, and the late player may still move", async () => {
    expect(await sweep(at(4 * DAY))).toMatchObject({ forfeited: 0 });
    expect(await read(two, game, 4 * DAY)).toMatchObject({
      status: "active",
      clock: { overdue: true },
    });
    expect((await play(one, game, 4 * DAY)).clock).toMatchObject({
      overdue: false,
      deadline: instant(7 * DAY),
    });
  });

  test("gives the win only to the waiting player, and only once the time is up", async () => {
    const claim = (caller, time) => claimWin(caller.proof, game.id, at(time));
    expect(await claim(two, 3 * DAY - 1)).toEqual({ problem: "not-late" });
    expect(await claim(one, 3 * DAY)).toEqual({ problem: "not-waiting" });
    expect((await claim(two, 3 * DAY)).game).toMatchObject({
      status: "finished",
      version: game.version + 1,
      outcome: LOST_ON_TIME,
      clock: { deadline: null, overdue: false },
    });
    expect(await claim(two, 3 * DAY)).toEqual({ problem: "game-over" });
  });

  test("is refilled by the waiting player alone, and asking twice gives no more", async () => {
    const extend = (caller) => giveMoreTime(caller.proof, game.id, at(4 * DAY));
    expect(await extend(one)).toEqual({ problem: "not-waiting" });
    await done(extend(two));
    await done(extend(two));
    expect(await read(one, game, 4 * DAY)).toMatchObject({
      version: game.version,
      clock: { deadline: instant(7 * DAY), overdue: false },
    });
    expect(await claimWin(two.proof, game.id, at(7 * DAY - 1))).toEqual({ problem: "not-late" });
  });

  test("lets exactly one of a late turn and a claim through", async () => {
    const [turn, claim] = await race(database.url, "Game", [
      () => send(one, game, 4 * DAY),
      () => claimWin(two.proof, game.id, at(4 * DAY)),
    ]);
    expect([
      ["game-over", undefined, "finished"],
      [undefined, "not-waiting", "active"],
    ]).toContainEqual([turn.problem, claim.problem, (await stored(game)).status]);
  });

  test("changes the ETag when it runs out and when it is refilled, and not as it ticks", async () => {
    const etagAt = async (time) => etagOf(await loadGame(one.proof, game.id, at(time)));
    const [fresh, ticking, late] = [await etagAt(0), await etagAt(DAY), await etagAt(3 * DAY)];
    await done(giveMoreTime(two.proof, game.id, at(3 * DAY)));
    expect(ticking).toBe(fresh);
    expect(new Set([fresh, late, await etagAt(3 * DAY)]).size).toBe(3);
    expect((await stored(game)).version).toBe(game.version);
  });
});

describe("a strict clock", () => {
  beforeEach(async () => {
    game = await begin(one, two, STRICT);
  });

  /** Each says whether it shows the game as lost. */
  const LOOKS = {
    "the game": async (time) => (await read(two, game, time)).status === "finished",
    "the record": async (time) => {
      const { events } = recordOf(await loadGame(one.proof, game.id, at(time), { since: 0 }));
      return events.at(-1).action.type === "time-out";
    },
    "the list": async (time) =>
      (await listGames(two, { ...PAGE, result: "won" }, at(time))).games.length === 1,
    "the overview": async (time) => (await overviewOf(two, at(time))).justFinished.length === 1,
    "the activity": async (time) => (await activityOf(one, at(time))).yourTurn === 0,
    "a profile": async (time) => (await profileOf(one.username, null, at(time))).results.lost === 1,
    "a sweep": async (time) => (await sweep(at(time))).forfeited === 1,
  };

  test.each(Object.keys(LOOKS))("is settled by %s at its deadline, not before", async (name) => {
    expect(await LOOKS[name](3 * DAY - 1)).toBe(false);
    expect(await LOOKS[name](3 * DAY)).toBe(true);
    expect((await stored(game)).outcome).toEqual(LOST_ON_TIME);
  });

  test.each([
    ["a late turn", () => send(one, game, 3 * DAY)],
    ["the winner's resignation", () => resign(two.proof, game.id, at(3 * DAY))],
  ])("comes before %s", async (_, request) => {
    expect(await request()).toEqual({ problem: "game-over" });
    expect((await stored(game)).outcome).toEqual(LOST_ON_TIME);
  });

  test("ends the game once, however many find it late together", async () => {
    const alerts = await Promise.all([one, two].map(collectAlerts));
    const looks = Object.values(LOOKS).map((look) => () => look(3 * DAY + HOUR));
    const shown = await race(database.url, "Game", looks);
    // A sweep reports only what it did itself.
    expect(shown.slice(0, -1)).not.toContain(false);
    expect(await stored(game)).toMatchObject({ version: game.version + 1, outcome: LOST_ON_TIME });
    expect(await db().turn.count()).toBe(2);
    expect(await Promise.all(alerts.map((count) => count("result")))).toEqual([1, 1]);
  });

  test("expires after three days on a site that has never been swept", async () => {
    expect((await read(one, game, 3 * DAY)).outcome).toEqual(LOST_ON_TIME);
  });
});

test.each([
  ["a strict clock", STRICT],
  ["no clock", {}],
])("a game with %s allows neither a claim nor more time", async (_, terms) => {
  game = await begin(one, two, terms);
  for (const request of [claimWin, giveMoreTime]) {
    expect(await request(two.proof, game.id, at(DAY))).toEqual({ problem: "no-friendly-clock" });
  }
});

test("no game is purged: after ten years a slow one goes on, and a finished one is whole", async () => {
  const slow = [await begin(one, two), await begin(one, two, FRIENDLY)];
  const { game: finished } = await resign(one.proof, (await begin(one, two)).id, at(0));
  await sweep(at(3650 * DAY));
  expect(await read(one, finished, 3650 * DAY)).toEqual(finished);
  for (const old of slow) expect((await play(one, old, 3650 * DAY)).toMove).toEqual([1]);
});
