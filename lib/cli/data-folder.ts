import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import type { Socket } from "node:net";
import path from "node:path";
import { ConfigError } from "../config";
import { startEmbeddedDatabase } from "./embedded-database";
import { lockFolder } from "./folder-lock";

const DATABASE = "database";

export interface DataFolder {
  databaseUrl: string;
  secret: string;
  close(): Promise<void>;
}

export function holdsDatabase(folder: string): boolean {
  return existsSync(path.join(folder, DATABASE));
}

/** Takes the folder that holds the embedded database and the generated secret. */
export async function openDataFolder(
  folder: string,
  onCaller?: (socket: Socket) => void,
): Promise<DataFolder> {
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: NodeJS.ErrnoException) => {
    throw new ConfigError(
      `Cannot use ${folder} for data (${error.code}). Set DATA_DIR to a folder you can write to.`,
    );
  });
  const release = await lockFolder(folder, onCaller);
  const secret = await keptSecret(path.join(folder, "secret"));
  const database = await startEmbeddedDatabase(path.join(folder, DATABASE));
  return { databaseUrl: database.url, secret, close: () => database.stop().finally(release) };
}

async function keptSecret(file: string): Promise<string> {
  const kept = (await readFile(file, "utf8").catch(() => "")).trim();
  if (kept) return kept;
  const secret = randomBytes(32).toString("hex");
  await writeFile(file, secret, { mode: 0o600 });
  return secret;
}
