import { beforeEach, expect, test } from "vitest";
import { db } from "@/lib/platform/db/client";
import { setEmailMode, slotOf } from "@/lib/service/alerts/channels";
import { deliverAlerts } from "@/lib/service/alerts/deliver";
import { callOffChallenge } from "@/lib/service/challenges/challenges";
import { loadOwnGame } from "@/lib/service/play/current-game";
import { resign } from "@/lib/service/play/endings";
import { markSeen } from "@/lib/service/play/watching";
import { sweep } from "@/lib/service/sweep";
import {
  alertWorld,
  at,
  begin,
  DAY,
  done,
  HOUR,
  invite,
  makePlayer,
  play,
} from "../kit/alert-world";
import { CHANCE, REFUSED } from "../kit/games";
import { END_TURN } from "../kit/play/boards";
import { race } from "../kit/races";

const world = alertWorld();
const queued = () => db().alert.count();
let ann, bob;

beforeEach(async () => {
  [ann, bob] = [await makePlayer(), await makePlayer()];
});

test("a turn queues one alert, for the next mover alone, and its retry none", async () => {
  const id = await begin(ann, bob);
  const [hers, his] = [await world.listen(ann, "webhook"), await world.listen(bob, "webhook")];
  done(await play(ann, id, 1, at(1), [END_TURN], "request-1"));
  done(await play(ann, id, 1, at(1), [END_TURN], "request-1"));
  expect(await queued()).toBe(1);
  await deliverAlerts(at(1));
  expect(his.texts()).toEqual([
    `It is your turn against ${ann.username}. https://games.test/games/${id}`,
  ]);
  expect(hers.texts()).toEqual([]);
});

test("a refused turn, and a request in mid-turn, queue nothing", async () => {
  const id = await begin(ann, bob);
  for (const player of [ann, bob]) await world.listen(player, "webhook");
  expect((await play(ann, id, 1, at(1), [REFUSED, END_TURN])).problem).toBe("action-refused");
  done(await play(ann, id, 1, at(1), [CHANCE]));
  expect(await queued()).toBe(0);
});

test("a turn that loses a race queues nothing", async () => {
  const id = await begin(ann, bob);
  await world.listen(bob, "webhook");
  const send = () => play(ann, id, 1, at(1));
  const answers = await race(world.databaseUrl, "Game", [send, send]);
  expect(answers.map(({ problem }) => problem).sort()).toEqual(["stale-version", undefined]);
  expect(await queued()).toBe(1);
});

test("a turn or a challenge whose alert cannot be stored is not stored either", async () => {
  const id = await begin(ann, bob);
  await world.listen(bob, "webhook");
  await db().$executeRaw`ALTER TABLE "Alert" ADD CONSTRAINT broken CHECK (false)`;
  const attempts = await Promise.allSettled([play(ann, id, 1, at(1)), invite(ann, bob)]);
  await db().$executeRaw`ALTER TABLE "Alert" DROP CONSTRAINT broken`;
  expect(attempts.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect((await loadOwnGame(ann.proof, id, at(1))).version).toBe(1);
  expect(await db().challenge.count({ where: { status: "open" } })).toBe(0);
});

test("a challenge that was cancelled meanwhile is not announced", async () => {
  const { texts } = await world.listen(bob, "webhook");
  done(await callOffChallenge(ann, (await invite(ann, bob)).id, "cancelled"));
  await deliverAlerts(at(1));
  expect([texts(), await queued()]).toEqual([[], 0]);
});

test("the mover is warned once of a deadline, and both hear of the forfeit", async () => {
  await begin(ann, bob, { clock: { turnSeconds: 3 * DAY * 60, strict: true } });
  const [hers, his] = [await world.listen(ann, "push"), await world.listen(bob, "push")];
  // Without the mark of the last sweep, a leap in time is no outage.
  const leap = () => db().siteClock.deleteMany();
  await sweep(at(2 * DAY)).then(leap);
  expect(hers.texts()).toEqual([]);
  await Promise.all([sweep(at(2 * DAY + 6.5 * HOUR)), sweep(at(2 * DAY + 6.5 * HOUR))]).then(leap);
  await sweep(at(2 * DAY + 7 * HOUR)).then(leap);
  await sweep(at(3 * DAY + 1));
  expect(hers.texts()).toEqual([
    `You have 17 hours left to move against ${bob.username}.`,
    `You ran out of time against ${bob.username}.`,
  ]);
  expect(his.texts()).toEqual([`You won: ${ann.username} ran out of time.`]);
});

/** Ann ends her turn at minute 0, which makes version 2 Bob's turn. */
async function turnWaitingForEmail() {
  const id = await begin(ann, bob);
  const { texts } = await world.listen(bob, "email");
  done(await markSeen(bob.proof, id, { version: 1, message: 0 }, at(0)));
  done(await play(ann, id, 1, at(0)));
  return { id, texts };
}

test("a turn's email goes ten minutes later, although an earlier turn was seen", async () => {
  const { id, texts } = await turnWaitingForEmail();
  await sweep(at(9.5));
  expect(texts()).toEqual([]);
  await sweep(at(10));
  expect(texts()).toEqual([expect.stringContaining(`https://games.test/games/${id}`)]);
});

test("a mere read of the game does not swallow the email", async () => {
  const { id, texts } = await turnWaitingForEmail();
  done(await loadOwnGame(bob.proof, id, at(1)));
  await sweep(at(10));
  expect(texts()).toHaveLength(1);
});

test.each([
  ["seen", (id) => markSeen(bob.proof, id, { version: 2, message: 0 }, at(5))],
  ["played", (id) => play(bob, id, 2, at(5))],
  ["resigned", (id) => resign(bob.proof, id, at(5))],
])("a turn that was %s sends no email", async (_, act) => {
  const { id, texts } = await turnWaitingForEmail();
  done(await act(id));
  await sweep(at(10));
  expect([texts(), await queued()]).toEqual([[], 0]);
});

test("each turn has its own ten minutes", async () => {
  const { id, texts } = await turnWaitingForEmail();
  done(await play(bob, id, 2, at(4)));
  done(await play(ann, id, 3, at(8)));
  await sweep(at(10));
  expect(texts()).toEqual([]);
  await sweep(at(18));
  expect(texts()).toHaveLength(1);
});

test("the daily digest is one email, at the chosen hour, with all that is waiting", async () => {
  const [running, ended] = [await begin(ann, bob), await begin(ann, bob)];
  const { texts } = await world.listen(bob, "email");
  const digest = { mode: "digest", digestHour: 7 };
  done(await setEmailMode({ slot: slotOf("email", bob.id) }, digest, at(0)));
  done(await play(ann, running, 1, at(1)));
  done(await resign(ann.proof, ended, at(3 * HOUR)));
  const offer = await invite(ann, bob, {}, at(18 * HOUR));
  await sweep(at(19 * HOUR - 1));
  expect(texts()).toEqual([]);
  await sweep(at(19 * HOUR));
  await sweep(at(19 * HOUR + DAY));
  expect(texts()).toHaveLength(1);
  for (const id of [running, ended, offer.id]) expect(texts()[0]).toContain(id);
});
