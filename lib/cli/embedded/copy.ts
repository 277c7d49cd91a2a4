// Copies the files of a running database, as pg_basebackup does. Pages change meanwhile, but the WAL
// is copied last and holds every change since the last checkpoint. Opening the copy replays it, as
// after a crash, which gives the database as it was at one moment.
import { constants, copyFile, mkdir, readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { BackupError } from "../../platform/backup/format";
import { unlessGone } from "./disk";

const WAL = "pg_wal";

export async function copyRunningDatabase(folder: string, copy: string): Promise<void> {
  const checkpoint = (): Promise<Buffer> => readFile(path.join(folder, "global", "pg_control"));
  const before = await checkpoint();
  await copyFolder(folder, copy);
  await copyFolder(path.join(folder, WAL), path.join(copy, WAL));
  if (!before.equals(await checkpoint())) {
    throw new BackupError("The database restarted during the backup. Try again.");
  }
}

async function copyFolder(from: string, to: string): Promise<void> {
  await mkdir(to, { mode: 0o700 });
  for (const entry of (await readdir(from, { withFileTypes: true }).catch(unlessGone)) ?? []) {
    const [source, target] = [path.join(from, entry.name), path.join(to, entry.name)];
    if (entry.name === WAL) continue;
    if (entry.isDirectory()) await copyFolder(source, target);
    else await copyFile(source, target, constants.COPYFILE_FICLONE).catch(unlessGone);
  }
}
