import { statfsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import path from "node:path";
import { MB } from "./limits";

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

/** The size of all the files under a folder that may be changing. */
export async function bytesIn(folder: string): Promise<number> {
  let bytes = 0;
  for (const name of await readdir(folder, { recursive: true })) {
    bytes += (await stat(path.join(folder, name)).catch(unlessGone))?.size ?? 0;
  }
  return bytes;
}

export function unlessGone(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}

export function megabytes(bytes: number): string {
  return `${Math.floor(bytes / MB)} MB`;
}
