// A data folder as the first release left it: made by plain PGlite, never vacuumed, and on an old schema.
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { bytesIn } from "@/lib/cli/embedded/disk";
import { MB, WAL_LIMIT_MB } from "@/lib/cli/embedded/limits";
import { readBackup } from "@/lib/platform/backup/read";
import { applyOnce } from "@/lib/platform/db/migrate";
import { forceUp, succeeded } from "../kit/command";
import { allMigrations } from "../kit/services";
import { temporaryFolder } from "../kit/site";

const OLD_MIGRATIONS = 7;
let folder, migrations, bloated;

const sizeOf = (part) => bytesIn(path.join(folder, "database", part));
const migrate = () => forceUp(["migrate", "--data-dir", folder]);

beforeAll(async () => {
  [folder, migrations] = [await temporaryFolder(), await allMigrations()];
  await writeFile(path.join(folder, "secret"), "the old secret");
  const db = await PGlite.create(path.join(folder, "database"));
  const client = {
    async query(sql, values) {
      const { rows } = values ? await db.query(sql, values) : (await db.exec(sql)).at(-1);
      return { rows, rowCount: rows.length };
    },
  };
  for (const migration of migrations.slice(0, OLD_MIGRATIONS)) await applyOnce(client, migration);
  await db.exec(`INSERT INTO "User" (id, username, "usernameKey", "passwordHash", "createdAt")
                 SELECT n, n, n, repeat('x', 1500), now() FROM generate_series(1, 500) n`);
  for (let round = 0; round < 8; round++) {
    await db.exec(`UPDATE "User" SET "usernameKey" = "usernameKey" || 'x'; SELECT pg_switch_wal()`);
  }
  await db.close();
  bloated = { tables: await sizeOf("base"), wal: await sizeOf("pg_wal") };
});
afterAll(() => rm(folder, { recursive: true }));

test("a database that cannot be backed up is not migrated", async () => {
  await writeFile(path.join(folder, "backups"), "a file in the folder's place");
  expect(await migrate()).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^The database was not migrated.*\n.*backups/m),
  });
  await rm(path.join(folder, "backups"));
});

test("its tables and its WAL have given their spare room back", async () => {
  expect(bloated.wal).toBeGreaterThan(WAL_LIMIT_MB * MB);
  expect(await sizeOf("pg_wal")).toBeLessThan(WAL_LIMIT_MB * MB);
  expect(await sizeOf("base")).toBeLessThan(bloated.tables - 5 * MB);
});

test("migrating keeps a backup of the old schema and says where, and keeps the secret", async () => {
  const { stdout, stderr } = await succeeded(migrate());
  const { name } = migrations[OLD_MIGRATIONS];
  const file = path.join(folder, "backups", `before-${name}.backup`);
  expect(stdout).toMatch(new RegExp(`^Applied ${name}`));
  expect(stderr).toContain(file);
  const header = await readBackup(file);
  expect(header.migrations).toHaveLength(OLD_MIGRATIONS);
  expect(header.tables).toContainEqual(expect.objectContaining({ name: "User", rows: 500 }));
  expect(await readFile(path.join(folder, "secret"), "utf8")).toBe("the old secret");

  expect(await migrate()).toEqual({ code: 0, stdout: "The database is up to date.\n", stderr: "" });
  expect(await readdir(path.dirname(file))).toHaveLength(1);
});
