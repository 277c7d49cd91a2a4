import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import type { Socket } from "node:net";
import path from "node:path";
import { ConfigError } from "../../platform/config";
import { makeFolderDurably, writeFileDurably } from "../../platform/durable-files";
import { startEmbeddedDatabase, type EmbeddedDatabase } from "./database";
import { unlessGone } from "./disk";
import { lockFolder } from "./folder-lock";

const DATABASE = "database";

/** Holds copies of the database while it is backed up. A start deletes any that were left behind. */
export const COPIES = "copies";

export interface DataFolder {
  database: EmbeddedDatabase;
  secret: string;
  close(): Promise<void>;
}

/** Gets each connection to the folder's lock. `database` may be called once the folder is open. */
export type CallerHandler = (socket: Socket, database: () => EmbeddedDatabase) => void;

export function holdsDatabase(folder: string): boolean {
  return existsSync(path.join(folder, DATABASE));
}

/** Takes the folder that holds the embedded database and the generated secret. */
export async function openDataFolder(
  folder: string,
  { onCaller, program }: { onCaller?: CallerHandler; program?: URL } = {},
): Promise<DataFolder> {
  function cannotUse(error: NodeJS.ErrnoException): never {
    if (!error.syscall) throw error;
    throw new ConfigError(
      error.code === "ENOSPC"
        ? `The disk of ${folder} is full. Free some room, and start again.`
        : `Cannot use ${folder} for data (${error.code}). Set DATA_DIR to a folder you can write to.`,
    );
  }
  await makeFolderDurably(folder).catch(cannotUse);
  const answer = onCaller && ((socket: Socket) => onCaller(socket, () => database));
  const release = await lockFolder(folder, answer).catch(cannotUse);
  await rm(path.join(folder, COPIES), { recursive: true, force: true });
  const secret = await keptSecret(path.join(folder, "secret")).catch(cannotUse);
  const database = await startEmbeddedDatabase(path.join(folder, DATABASE), program);
  return { database, secret, close: () => database.stop().finally(release) };
}

async function keptSecret(file: string): Promise<string> {
  const kept = (await readFile(file, "utf8").catch(unlessGone))?.trim();
  if (kept) return kept;
  const secret = randomBytes(32).toString("hex");
  await writeFileDurably(file, secret);
  return secret;
}
