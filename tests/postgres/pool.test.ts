import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished } from "vitest";
import { test, vi } from "vitest";
import { noteAnswer, noteFailure } from "@/lib/platform/db/availability";
import { disconnect, pool as sitePool } from "@/lib/platform/db/client";
import { isOutage } from "@/lib/platform/db/outage";
import { Pool } from "@/lib/platform/db/pool";
import { createDatabase, query } from "../kit/database";
import { startDatabaseProxy } from "../kit/mocks/database-proxy";
import { SECRET } from "../kit/site";

vi.mock("@/lib/platform/db/availability");

let database, proxy, pool;

beforeAll(async () => {
  database = await createDatabase();
  proxy = await startDatabaseProxy(database.url);
  await query(database.url, "CREATE TABLE numbers (n int)");
});
afterAll(async () => {
  await proxy.cut();
  await database.drop();
});
beforeEach(async () => {
  pool = new Pool(proxy.url, 3);
  await Promise.all([1, 2, 3].map(() => pool.query("SELECT 1")));
  vi.clearAllMocks();
});
afterEach(async () => {
  vi.useRealTimers();
  await pool.end();
});

const countOf = async (n) => (await pool.query(`SELECT FROM numbers WHERE n = ${n}`)).rowCount;

test("a read passes though every idle connection was dropped unnoticed, and is no failure", async () => {
  proxy.loseAnswers();
  expect((await pool.query("SELECT 7 AS n")).rows).toEqual([{ n: 7 }]);
  expect(noteFailure).not.toHaveBeenCalled();
});

test.each([
  [1, "INSERT INTO numbers VALUES (1)"],
  [2, "WITH added AS (INSERT INTO numbers VALUES (2) RETURNING n) SELECT n FROM added"],
])("a write whose answer is lost is not sent again: %i, %s", async (n, write) => {
  proxy.loseAnswers();
  await expect(pool.query(write)).rejects.toSatisfy(isOutage);
  expect(await countOf(n)).toBe(1);
});

test("an instance that was frozen for a minute writes on a new connection", async () => {
  proxy.loseAnswers();
  vi.setSystemTime(Date.now() + 60_000);
  await pool.query("INSERT INTO numbers VALUES (3)");
  expect(await countOf(3)).toBe(1);
});

test("the instance learns of a failure and of the next answer, and a faulty query is neither", async () => {
  await expect(pool.query("SELECT nonsense")).rejects.toThrow("nonsense");
  expect(noteFailure).not.toHaveBeenCalled();
  await proxy.cut();
  await expect(pool.query("SELECT 1")).rejects.toSatisfy(isOutage);
  expect(noteFailure).toHaveBeenCalledOnce();
  expect(noteAnswer).not.toHaveBeenCalled();
  await proxy.restore();
  await pool.query("SELECT 1");
  expect(noteAnswer).toHaveBeenCalledOnce();
});

test("silence fails all that waits, and a slow query is not taken for it", async () => {
  const direct = new Pool(database.url, 2);
  const slow = direct.query("SELECT pg_sleep(5.5)");
  // With these off, only noticing the silence can end the wait.
  pool.options.connectionTimeoutMillis = 0;
  proxy.silence();
  const waits = Array.from({ length: 5 }, () =>
    pool.query({ text: "SELECT 1", query_timeout: 1e9 }),
  );
  for (const { reason } of await Promise.allSettled(waits)) expect(reason).toSatisfy(isOutage);
  await expect(pool.query("SELECT 1")).rejects.toThrow("does not answer");

  proxy.speak();
  await expect.poll(() => countOf(0), { timeout: 60_000 }).toBe(0);
  expect((await slow).rowCount).toBe(1);
  await direct.end();
});

test("on Vercel an instance is kept awake until its idle connections are closed", async () => {
  const settings = { DATABASE_URL: database.url, NEXTAUTH_SECRET: SECRET };
  const onVercel = { VERCEL_URL: "games.test", VERCEL_REGION: "here" };
  for (const [name, value] of Object.entries({ ...settings, ...onVercel })) vi.stubEnv(name, value);
  const awake = [];
  const context = { waitUntil: (promise) => awake.push(promise) };
  vi.stubGlobal(Symbol.for("@vercel/request-context"), { get: () => context });
  onTestFinished(() => (vi.unstubAllEnvs(), vi.unstubAllGlobals(), disconnect()));

  await sitePool().query("SELECT 1");
  expect(sitePool().totalCount).toBe(1);
  await Promise.all(awake);
  expect(sitePool().totalCount).toBe(0);
});
