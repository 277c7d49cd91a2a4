// Prisma's own migration command needs a native engine that it downloads, so the files are applied
// here instead, and recorded the way Prisma records them.
import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import type pg from "pg";
import { ConfigError } from "../config";
import { withConnection } from "./connection";

export interface Migration {
  name: string;
  sql: string;
}

/** The advisory lock that Prisma's migration command takes, so the two also exclude each other. */
const MIGRATION_LOCK = 72707369;

const CREATE_HISTORY = `
  CREATE TABLE "_prisma_migrations" (
    "id" VARCHAR(36) PRIMARY KEY,
    "checksum" VARCHAR(64) NOT NULL,
    "finished_at" TIMESTAMPTZ,
    "migration_name" VARCHAR(255) NOT NULL,
    "logs" TEXT,
    "rolled_back_at" TIMESTAMPTZ,
    "started_at" TIMESTAMPTZ NOT NULL DEFAULT now(),
    "applied_steps_count" INTEGER NOT NULL DEFAULT 0
  )`;

export async function readMigrations(folder: string): Promise<Migration[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => ({
      name,
      sql: await readFile(path.join(folder, name, "migration.sql"), "utf8"),
    })),
  );
}

export function checksumOf({ sql }: Migration): string {
  return createHash("sha256").update(sql).digest("hex");
}

/** Applies what the database lacks, and returns the names of those migrations. */
export function migrate(databaseUrl: string, migrations: Migration[]): Promise<string[]> {
  return withConnection(databaseUrl, async (client) => {
    const applied: string[] = [];
    for (const migration of migrations) {
      await beginSchemaChange(client);
      if (await applyOnce(client, migration)) applied.push(migration.name);
      await client.query("COMMIT");
    }
    return applied;
  });
}

/** What a later release has applied to a database that is already migrated. */
export function laterMigrations(databaseUrl: string, known: Migration[]): Promise<string[]> {
  return withConnection(databaseUrl, async (client) => {
    const { rows } = await client.query<{ name: string }>(
      `SELECT migration_name AS name FROM "_prisma_migrations"
       WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL AND migration_name <> ALL($1)
       ORDER BY 1`,
      [known.map(({ name }) => name)],
    );
    return rows.map(({ name }) => name);
  });
}

/** Opens a transaction beside which no other instance migrates. */
export async function beginSchemaChange(client: pg.Client): Promise<void> {
  await client.query("BEGIN");
  await client.query("SELECT pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
}

/** To be called after `beginSchemaChange`. Says whether the database lacked the migration. */
export async function applyOnce(client: pg.Client, migration: Migration): Promise<boolean> {
  const { name, sql } = migration;
  const checksum = checksumOf(migration);
  // A database that is up to date is not written to, so that the site also starts on a full disk.
  const history = await client.query("SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL");
  if (history.rowCount === 0) await client.query(CREATE_HISTORY);
  const { rows } = await client.query<{ checksum: string }>(
    `SELECT checksum FROM "_prisma_migrations"
     WHERE migration_name = $1 AND finished_at IS NOT NULL AND rolled_back_at IS NULL`,
    [name],
  );
  if (rows[0]?.checksum === checksum) return false;
  if (rows[0]) {
    throw new ConfigError(
      `The migration ${name} has changed since it was applied to this database. ` +
        "Restore the file, and put the change in a new migration.",
    );
  }
  await client.query(sql);
  await client.query(
    `INSERT INTO "_prisma_migrations" (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), checksum, name],
  );
  return true;
}
