import { randomBytes } from "node:crypto";
import { mkdir, rm } from "node:fs/promises";
import path from "node:path";
import { migrationsOf, queryOn } from "../../platform/backup/catalogue";
import { BackupError, type Header, type Progress } from "../../platform/backup/format";
import { cannotWrite, requireNewFile, writeBackup } from "../../platform/backup/write";
import { ConfigError } from "../../platform/config";
import { withConnection } from "../../platform/db/connection";
import type { Migration } from "../../platform/db/migrate";
import { makeFolderDurably, renameDurably } from "../../platform/durable-files";
import { COPIES } from "./data-folder";
import type { EmbeddedDatabase } from "./database";
import { bytesIn, freeBytes, megabytes } from "./disk";
import { RESERVED_BYTES } from "./limits";

/** The database runs one transaction at a time, so the long one of a backup reads a copy. */
export async function backUpFromCopy(
  database: EmbeddedDatabase,
  file: string,
  progress: Progress,
): Promise<Header> {
  requireNewFile(file);
  try {
    const copy = await placeForCopy(database, file);
    return await database.withCopy(copy, (url) => writeBackup(url, file, progress));
  } catch (error) {
    const fault = error as NodeJS.ErrnoException;
    throw fault.syscall ? cannotWrite(file, fault) : error;
  }
}

/** In the data folder, or else beside the backup. The copy must leave the site room to write. */
async function placeForCopy({ folder }: EmbeddedDatabase, file: string): Promise<string> {
  const needed = (await bytesIn(folder)) + 2 * RESERVED_BYTES;
  const name = randomBytes(4).toString("hex");
  if (freeBytes(folder) >= needed) {
    const copies = path.join(path.dirname(folder), COPIES);
    await mkdir(copies, { recursive: true, mode: 0o700 });
    return path.join(copies, name);
  }
  if (freeBytes(path.dirname(file)) >= needed) return `${file}.${name}.copy`;
  throw new BackupError(
    `A backup of the running site needs ${megabytes(needed)} free for a while. ` +
      "Choose a file on a disk with that much room, or stop the site first.",
  );
}

/** Backs up a database that is about to be migrated. Returns the file, or null if none is needed. */
export async function backUpBeforeMigrating(
  url: string,
  dataFolder: string,
  known: Migration[],
): Promise<string | null> {
  const applied = await withConnection(url, (client) => migrationsOf(queryOn(client)));
  const next = known.find(({ name }) => !applied.some((old) => old.name === name));
  if (!next || applied.length === 0) return null;

  // One name for each upgrade, so that a start that keeps failing does not fill the disk.
  const file = path.join(dataFolder, "backups", `before-${next.name}.backup`);
  try {
    await makeFolderDurably(path.dirname(file));
    await rm(`${file}.new`, { force: true });
    await writeBackup(url, `${file}.new`, () => {});
    await renameDurably(`${file}.new`, file);
  } catch (error) {
    throw new ConfigError(
      "The database was not migrated, because it could not be backed up first.\n" +
        (error as Error).message,
    );
  }
  return file;
}
