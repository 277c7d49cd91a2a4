import { createHash } from "node:crypto";
import { afterEach, beforeEach, expect, test } from "vitest";
import { migrate } from "@/lib/platform/db/migrate";
import { forceUp, succeeded } from "../kit/command";
import { createDatabase, query } from "../kit/database";
import { race } from "../kit/races";

const FIRST = { name: "1_first", sql: "CREATE TABLE first (n int)" };
const SECOND = { name: "2_second", sql: "INSERT INTO first VALUES (1); CREATE TABLE second ()" };
let database;

beforeEach(async () => {
  database = await createDatabase();
});
afterEach(() => database.drop());

const history = () =>
  query(database.url, "SELECT migration_name, checksum FROM _prisma_migrations ORDER BY 1");

test("each migration is applied once, in order, and recorded with its SHA-256", async () => {
  expect(await migrate(database.url, [FIRST])).toEqual([FIRST.name]);
  expect(await migrate(database.url, [FIRST, SECOND])).toEqual([SECOND.name]);
  expect(await migrate(database.url, [FIRST, SECOND])).toEqual([]);
  expect(await history()).toEqual(
    [FIRST, SECOND].map(({ name, sql }) => ({
      migration_name: name,
      checksum: createHash("sha256").update(sql).digest("hex"),
    })),
  );
});

test("migrators that start together on an empty database apply each migration once", async () => {
  await query(database.url, "CREATE TABLE gate ()");
  const gated = { ...FIRST, sql: `${FIRST.sql}; INSERT INTO gate DEFAULT VALUES` };
  const run = () => migrate(database.url, [gated, SECOND]);
  const applied = await race(database.url, "gate", [run, run, run]);
  expect(applied.flat().sort()).toEqual([FIRST.name, SECOND.name]);
  expect(await query(database.url, "SELECT n FROM first")).toHaveLength(1);
});

test("a migration that changed after it was applied is refused, and none after it runs", async () => {
  await migrate(database.url, [FIRST]);
  const changed = { ...FIRST, sql: `${FIRST.sql};` };
  await expect(migrate(database.url, [changed, SECOND])).rejects.toThrow("1_first has changed");
  expect(await history()).toHaveLength(1);
});

test("a migration that fails leaves nothing, and can be applied once it is mended", async () => {
  const broken = { ...SECOND, sql: `${SECOND.sql}; SELECT 1 / 0` };
  await expect(migrate(database.url, [FIRST, broken])).rejects.toThrow("division by zero");
  expect(await query(database.url, "SELECT n FROM first")).toEqual([]);
  expect(await migrate(database.url, [FIRST, SECOND])).toEqual([SECOND.name]);
});

test("a connection lost in mid-migration is an error for the launcher to explain, not a crash", async () => {
  const lost = { ...FIRST, sql: "SELECT pg_terminate_backend(pg_backend_pid())" };
  await expect(migrate(database.url, [lost])).rejects.toThrow(/terminat/);
  expect(await migrate(database.url, [FIRST])).toEqual([FIRST.name]);
});

test("a release warns of a database that a later one has migrated, and goes on", async () => {
  const run = () => succeeded(forceUp(["migrate"], { DATABASE_URL: database.url }));
  expect((await run()).stdout).not.toContain("later release");
  await migrate(database.url, [FIRST]);
  expect((await run()).stdout).toMatch(/1_first.*A later release/);
});
