import { readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { queryOn } from "@/lib/platform/backup/catalogue";
import { checkBackup, restoreBackup } from "@/lib/platform/backup/restore";
import { writeSnapshot } from "@/lib/platform/backup/write";
import { withConnection } from "@/lib/platform/db/connection";
import { migrate } from "@/lib/platform/db/migrate";
import { freshName } from "../kit/api";
import { contentsOf, emptyDatabase, OLDEST_BACKUP } from "../kit/backups";
import { query } from "../kit/database";
import { allMigrations } from "../kit/services";
import { temporaryFolder } from "../kit/site";

/** A table that the code cannot know, with values that JavaScript's types would bend. */
const FUTURE = {
  name: "99990101000000_future",
  sql: `CREATE TABLE "Future ""table""" (
          id bigint GENERATED ALWAYS AS IDENTITY (START 9007199254740993), twice int GENERATED ALWAYS AS (2) STORED,
          "userId" text REFERENCES "User", data jsonb, ratio float8, at timestamptz, bytes bytea, words text[])`,
};
const FUTURE_ROWS = `
  INSERT INTO "Future ""table""" (data, ratio, at, bytes, words)
  SELECT (ARRAY[NULL, 'null', '{"n": 1.000000000000000000001}'])[n % 3 + 1]::jsonb, 1 / n::float8,
    '2030-02-01 00:00:00.000001Z', '\\x000aff', ARRAY[NULL, 'NULL', '', E'a\\r\\n"b\\u2028']
  FROM generate_series(1, 1201) n`;

let folder, migrations, packed, text;

beforeAll(async () => {
  [folder, migrations] = [await temporaryFolder(), await allMigrations()];
  packed = await readFile(OLDEST_BACKUP);
  text = gunzipSync(packed).toString();
});
afterAll(() => rm(folder, { recursive: true }));

const newFile = () => path.join(folder, freshName("backup"));

async function saved(contents) {
  const file = newFile();
  await writeFile(file, contents);
  return file;
}

async function restore(url, file, known = migrations) {
  return restoreBackup(url, await checkBackup(file, known), () => {});
}

async function backUp(url, { file = newFile(), through = (run) => run } = {}) {
  await withConnection(url, (client) => writeSnapshot(through(queryOn(client)), file, () => {}));
  return file;
}

async function filledDatabase(known = migrations) {
  const url = await emptyDatabase();
  await restore(url, OLDEST_BACKUP, known);
  return url;
}

test("every table, sequence and key comes back exactly, those of a future migration too", async () => {
  const known = [...migrations, FUTURE];
  const [source, target] = [await filledDatabase(known), await emptyDatabase()];
  await query(source, FUTURE_ROWS);
  const before = await contentsOf(source);
  const lossy = encodeURIComponent("-c DateStyle=SQL,DMY -c extra_float_digits=0");
  const file = await backUp(`${source}?options=${lossy}`);
  await restore(target, file, known);
  expect(await contentsOf(target)).toEqual(before);
  expect(before.tables['Future "table"']).toHaveLength(1201);
  expect(await migrate(target, known)).toEqual([]);
  expect((await stat(file)).mode & 0o077, "only its owner may read it").toBe(0);
});

test("an older backup gets the same keys and indexes as a database that was always migrated", async () => {
  const [restored, migrated] = [await filledDatabase(), await emptyDatabase()];
  await migrate(migrated, migrations);
  const { constraints, indexes } = await contentsOf(migrated);
  expect(await contentsOf(restored)).toMatchObject({ constraints, indexes });
});

test("what is written during a backup is wholly outside it", async () => {
  const [source, target] = [await filledDatabase(), await emptyDatabase()];
  const before = await contentsOf(source);
  const through = (run) => async (sql) => {
    if (sql.startsWith("CLOSE")) await query(source, `UPDATE "Turn" SET at = now()`);
    return run(sql);
  };
  await restore(target, await backUp(source, { through }));
  expect(await contentsOf(source)).not.toEqual(before);
  expect(await contentsOf(target)).toEqual(before);
});

test("a backup replaces no file, and leaves none when it fails", async () => {
  const source = await filledDatabase();
  await expect(backUp(source, { file: await saved("mine") })).rejects.toThrow("exists already");
  const files = await readdir(folder);
  const through = (run) => (sql) => run(sql.startsWith("CLOSE") ? "SELECT 1 / 0" : sql);
  await expect(backUp(source, { through })).rejects.toThrow("division by zero");
  expect(await readdir(folder)).toEqual(files);
});

test("a restore that fails at its last step leaves nothing", async () => {
  const url = await emptyDatabase();
  const broken = { ...FUTURE, sql: "SELECT 1 / 0" };
  await expect(restore(url, OLDEST_BACKUP, [...migrations, broken])).rejects.toThrow("by zero");
  expect(await contentsOf(url)).toEqual({
    tables: {},
    sequences: [],
    indexes: [],
    constraints: [],
  });
});

test("a database with players is refused, and one that a site has merely run on is not", async () => {
  const [used, idle] = [await filledDatabase(), await emptyDatabase()];
  const [before, file] = [await contentsOf(used), await backUp(used)];
  await expect(restore(used, file)).rejects.toThrow("not empty");
  expect(await contentsOf(used)).toEqual(before);

  await migrate(idle, migrations);
  await query(idle, `INSERT INTO "SiteClock" VALUES (1, 5, 5)`);
  await expect(restore(idle, OLDEST_BACKUP)).rejects.toThrow("migrated beyond");
  await restore(idle, file);
  expect(await contentsOf(idle)).toEqual(before);
});

test("a table that no migration makes is named and left out", async () => {
  const source = await filledDatabase();
  await query(source, "CREATE TABLE notes AS SELECT 1 AS n");
  expect(await restore(await emptyDatabase(), await backUp(source))).toEqual(["notes"]);
});

test.each([
  ["an empty file", () => "", "is empty"],
  ["a record", () => '{"format":"force-up-record"}', "not a Force Up backup"],
  ["a packed SQL dump", () => gzipSync("CREATE TABLE t ();\n"), "not a Force Up backup"],
  ["a cut file", () => packed.subarray(0, packed.length / 2), "cut short"],
  ["a file without its last byte", () => packed.subarray(0, -1), "cut short"],
  ["a text cut in its header", () => text.slice(0, 200), "cut short"],
  ["a text cut in its rows", () => text.slice(0, text.length / 2), "cut short"],
  ["a text cut in its checksum", () => text.slice(0, -10), "cut short"],
  ["a changed byte", () => packed.with(packed.length - 6, packed.at(-6) ^ 1), "damaged"],
  ["a changed row", () => gzipSync(text.replace('"Ann"', '"Eve"')), "damaged"],
  ["two backups in one", () => text + text, "damaged"],
  ["a newer format", () => text.replace('"version":1', '"version":2'), "format 2, from a newer"],
])("%s is refused with its cause", async (_, contents, cause) => {
  await expect(checkBackup(await saved(contents()), migrations)).rejects.toThrow(cause);
});

test("a backup from a newer or another schema is refused, with the migration's name", async () => {
  const [first, second] = migrations;
  await expect(checkBackup(OLDEST_BACKUP, [first])).rejects.toThrow(
    new RegExp(`newer.*${second.name}`),
  );
  const other = [first, { ...second, sql: "" }];
  await expect(checkBackup(OLDEST_BACKUP, other)).rejects.toThrow(
    new RegExp(`another schema.*${second.name}`),
  );
});

test("a backup that was unpacked and saved on Windows is still whole", async () => {
  const file = await saved(`\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`);
  expect((await checkBackup(file, migrations)).header.migrations).toHaveLength(2);
});
