import { beforeEach, describe, expect, test } from "vitest";
import { db } from "@/lib/platform/db/client";
import { alertSettingsOf, setWebhook, subscribe } from "@/lib/service/alerts/channels";
import { deliverAlerts } from "@/lib/service/alerts/deliver";
import { callOffChallenge } from "@/lib/service/challenges/challenges";
import { suspend } from "@/lib/service/ownership/suspension";
import { resign } from "@/lib/service/play/endings";
import { sweep } from "@/lib/service/sweep";
import { alertWorld, at, begin, DAY, done, HOUR, invite, makePlayer } from "../kit/alert-world";
import { eventually, pushBrowser } from "../kit/mocks/receiver";
import { race } from "../kit/races";

const world = alertWorld();
const isFailing = async () => (await alertSettingsOf(bob, at(0))).webhook.failing;
let ann, bob;

beforeEach(async () => {
  [ann, bob] = [await makePlayer(), await makePlayer()];
});

describe.each(["email", "push", "webhook"])("an alert by %s", (type) => {
  test("outlasts its server being down, is tried ever less often, and arrives once", async () => {
    const { server, texts } = await world.listen(bob, type);
    await invite(ann, bob);
    await server.stop();
    const tries = [];
    for (let minute = 0; minute < 30; minute++) {
      if ((await sweep(at(minute))).failed > 0) tries.push(minute);
    }
    await server.start();
    const gaps = tries.slice(1).map((minute, index) => minute - tries[index]);
    expect(gaps.length).toBeGreaterThan(2);
    expect(gaps).toEqual([...new Set(gaps)].sort((a, b) => a - b));

    await sweep(at(2 * HOUR));
    await sweep(at(DAY));
    expect(texts()).toEqual([expect.stringContaining(`${ann.username} challenges you`)]);
  });

  test("is not doubled by several senders at once", async () => {
    const { texts } = await world.listen(bob, type);
    await invite(ann, bob);
    const send = () => deliverAlerts(at(0));
    await race(world.databaseUrl, "Channel", [send, send, send, send]);
    expect(texts()).toHaveLength(1);
  });
});

test("a channel that is down keeps nothing from the others", async () => {
  const [down, up] = [await world.listen(bob, "webhook"), await world.listen(bob, "push")];
  await down.server.stop();
  await invite(ann, bob);
  expect(await deliverAlerts(at(0))).toEqual({ sent: 1, failed: 1 });
  expect(up.texts()).toHaveLength(1);
});

test("after a failure in mid-queue, what was sent is not sent again", async () => {
  const { server, texts } = await world.listen(bob, "webhook");
  const ids = [(await invite(ann, bob)).id, (await invite(ann, bob)).id];
  server.answer = (response) => response.writeHead(texts().length === 2 ? 500 : 200).end();
  await deliverAlerts(at(0));
  await deliverAlerts(at(HOUR));
  expect(texts().map((text) => text.split("/").at(-1))).toEqual([ids[0], ids[1], ids[1]]);
});

test("a sender that went silent keeps its channel for a while, and is then taken over", async () => {
  const { server, texts } = await world.listen(bob, "webhook");
  await invite(ann, bob);
  const { answer } = server;
  let held;
  server.answer = (response) => ((held = response), (server.answer = answer));
  const silent = deliverAlerts(at(0));
  await eventually(texts).toHaveLength(1);
  expect((await deliverAlerts(at(1))).sent).toBe(0);
  expect((await deliverAlerts(at(HOUR))).sent).toBe(1);

  // Its late failure must not count against a channel that it no longer holds.
  held.destroy();
  await silent;
  expect(await isFailing()).toBe(false);
});

test("a webhook is shown as failing until an alert gets through to it", async () => {
  const { server } = await world.listen(bob, "webhook");
  await server.stop();
  const { id } = await invite(ann, bob);
  await deliverAlerts(at(0));
  done(await callOffChallenge(ann, id, "cancelled"));
  await deliverAlerts(at(HOUR));
  expect(await isFailing()).toBe(true);
  await server.start();
  await invite(ann, bob, {}, at(HOUR));
  await deliverAlerts(at(2 * HOUR));
  expect(await isFailing()).toBe(false);
});

test("a browser that registers its subscription again keeps the alerts that wait for it", async () => {
  const { server } = await world.listen(ann, "webhook");
  const { subscription } = pushBrowser(server.url);
  done(await subscribe(bob, subscription, at(0)));
  await invite(ann, bob);
  done(await subscribe(bob, subscription, at(0)));
  expect((await deliverAlerts(at(0))).sent).toBe(1);
});

test("a browser that passes to another player gets nothing more of the first", async () => {
  const { server } = await world.listen(bob, "push");
  await invite(ann, bob);
  done(await subscribe(await makePlayer(), pushBrowser(server.url).subscription, at(0)));
  await invite(ann, bob);
  await deliverAlerts(at(0));
  expect(server.requests).toEqual([]);
});

test("an alert that is over a week old is given up", async () => {
  const { texts } = await world.listen(bob, "webhook");
  await invite(ann, bob);
  await deliverAlerts(at(8 * DAY));
  expect([texts(), await db().alert.count()]).toEqual([[], 0]);
});

test.each([400, 401, 403, 404, 410])(
  "a webhook that answers %i is shown as stopped, and gets no more until it is set again",
  async (status) => {
    const { server, texts } = await world.listen(bob, "webhook");
    const { answer } = server;
    server.answer = (response) => response.writeHead(status).end();
    for (const minutes of [0, DAY]) {
      await invite(ann, bob, {}, at(minutes));
      await deliverAlerts(at(minutes));
    }
    expect(texts()).toHaveLength(1);
    expect((await alertSettingsOf(bob, at(DAY))).webhook.stopped).toBe(true);

    server.answer = answer;
    done(await setWebhook(bob, server.url, at(DAY)));
    await invite(ann, bob, {}, at(DAY));
    expect(await deliverAlerts(at(DAY))).toEqual({ sent: 1, failed: 0 });
  },
);

test.each([
  ["webhook", "1800", 30],
  ["webhook", "1799.5", 30],
  ["push", at(30).toUTCString(), 30],
  ["webhook", "soon", 1],
])(
  "a %s that answers 429 with Retry-After %s rests for %i minutes",
  async (type, wait, minutes) => {
    const { server } = await world.listen(bob, type);
    const { answer } = server;
    server.answer = (response) => response.writeHead(429, { "Retry-After": wait }).end();
    await invite(ann, bob);
    await deliverAlerts(at(0));
    server.answer = answer;
    expect((await deliverAlerts(at(minutes - 0.5))).sent).toBe(0);
    expect((await deliverAlerts(at(minutes + 1))).sent).toBe(1);
  },
);

test.each([401, 403])("a push subscription that answers %i is removed", async (status) => {
  const { server } = await world.listen(bob, "push");
  server.answer = (response) => response.writeHead(status).end();
  await invite(ann, bob);
  await deliverAlerts(at(0));
  expect((await alertSettingsOf(bob, at(0))).pushEndpoints).toEqual([]);
});

test("alerts carry the headers that their receivers ask for", async () => {
  const [hook, push] = [await world.listen(bob, "webhook"), await world.listen(bob, "push")];
  await world.listen(bob, "email");
  await invite(ann, bob);
  await deliverAlerts(at(0));
  const agentAt = ({ server }) => server.requests[0].headers["user-agent"];
  expect(agentAt(hook)).toMatch(/^DiscordBot \(https:\/\/games\.test, [\d.]+\) ForceUp/);
  expect(agentAt(push)).toMatch(/^ForceUp\/[\d.]+$/);
  expect(world.mailbox.messages.at(-1).raw).toMatch(/^List-Unsubscribe: <https:\S+>\r\n\S/m);
});

test("a suspended player gets no alerts", async () => {
  const { texts } = await world.listen(bob, "webhook");
  done(await resign(ann.proof, await begin(ann, bob), at(0)));
  await suspend(bob, at(0));
  await deliverAlerts(at(0));
  expect([texts(), await db().alert.count()]).toEqual([[], 0]);
});
