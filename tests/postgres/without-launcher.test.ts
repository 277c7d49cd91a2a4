import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { client, newPlayer, ok, PASSWORD } from "../kit/api";
import { createDatabase } from "../kit/database";
import { settingsFor, startNext } from "../kit/next-server";
import { expectProblem } from "../kit/problems";
import { pour } from "../kit/raw-http";

const MB = 2 ** 20;
let database, settings;

beforeAll(async () => {
  database = await createDatabase();
  settings = { ...(await settingsFor(database.url)), RATE_LIMITS: "on" };
});
afterAll(() => database.drop());

async function start(more = {}) {
  const site = await startNext({ ...settings, ...more });
  onTestFinished(site.kill);
  // Next listens before it has loaded the site. The first answer shows that it has.
  await client(site.url).get("/api/health");
  return site;
}

describe("a missing setting is named in the log and in the response", () => {
  test.each([
    ["DATABASE_URL", {}, ["/api/health", "me", "/api/auth/csrf", "/", "/sign-up"]],
    ["NEXTAUTH_SECRET", { VERCEL: "1" }, ["/api/health", "me", "/api/auth/csrf"]],
  ])("%s, with %o", async (name, host, paths) => {
    const site = await start({ ...host, [name]: "" });
    for (const path of paths) {
      const answer = await client(site.url, { Authorization: "Bearer any" }).get(path);
      expectProblem(answer, 500, "misconfigured");
      expect(answer.body.detail).toContain(name);
    }
    await expect.poll(site.output, { timeout: 60_000 }).toContain(`not set up: ${name}`);
  });
});

test.each([
  ["is ignored by default", {}, 429],
  ["is believed with TRUST_PROXY", { TRUST_PROXY: "on" }, 201],
  ["is believed on Vercel, which overwrites it", { VERCEL: "1" }, 201],
])("what a request says it was forwarded for and from %s", async (_, more, statusFromElsewhere) => {
  const { url } = await start(more);
  const player = await newPlayer(url);
  const { username } = player;
  const claims = { "X-Forwarded-Host": "games.test", "X-Forwarded-Proto": "https" };
  const invitation = await ok(
    player.post("challenges", { kind: "force-up", settings: {} }, claims),
  );
  expect(new URL(invitation.url).origin).toBe(
    statusFromElsewhere === 201 ? "https://games.test" : url,
  );

  const signIn = (password, address) =>
    client(url).post("tokens", { username, password }, { "X-Forwarded-For": address });
  for (let guess = 0; guess < 10; guess++) await signIn("a guess", "192.0.2.1");
  expectProblem(await signIn(PASSWORD, "192.0.2.1"), 429, "rate-limited");
  expect((await signIn(PASSWORD, "192.0.2.2")).status).toBe(statusFromElsewhere);
});

// Only Linux tells one process the peak memory of another.
test.runIf(process.platform === "linux")("bodies of 100 MB are not kept in memory", async () => {
  const { url, pid } = await start();
  const peak = () => 1024 * readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1];
  const pourEverywhere = (bytes) =>
    Promise.all(
      ["/api/v1/users", "/api/auth/callback/credentials", "/sign-in"].flatMap((path) =>
        [false, true].map((chunked) => pour(url, path, { bytes, chunked, toTheEnd: true })),
      ),
    );
  await pourEverywhere(MB);
  const before = peak();
  await pourEverywhere(100 * MB);
  // Of the 600 MB, what is read is thrown away, but it takes room until it is collected.
  expect(peak() - before).toBeLessThan(100 * MB);
  await ok(client(url).get("/api/health"));
});
