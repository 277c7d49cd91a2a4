// A power cut keeps a file's contents only once the file is synced, and its name only once the
// folder that lists it is.
import { mkdir, open, readdir, rename } from "node:fs/promises";
import path from "node:path";

/** Windows refuses to sync a folder, and journals the changes to one by itself. */
export const SYNCS_FOLDERS = process.platform !== "win32";

/** Some network file systems cannot sync a folder either. PostgreSQL accepts that too. */
export function unlessUnsupported(error: unknown): void {
  if (!["EINVAL", "EBADF"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
}

async function syncFolder(folder: string): Promise<void> {
  if (SYNCS_FOLDERS) await sync(folder, "r").catch(unlessUnsupported);
}

/** Syncs a folder and everything in it. */
export async function syncTree(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const inside = path.join(folder, entry.name);
    await (entry.isDirectory() ? syncTree(inside) : sync(inside, "r+"));
  }
  await syncFolder(folder);
}

/** Makes a folder that only this user can enter, and any that are missing above it. */
export async function makeFolderDurably(folder: string): Promise<void> {
  const topmost = await mkdir(folder, { recursive: true, mode: 0o700 });
  if (!topmost) return;
  const outside = path.toNamespacedPath(path.dirname(topmost));
  for (let made = folder; path.toNamespacedPath(made) !== outside; made = path.dirname(made)) {
    await syncFolder(path.dirname(made));
  }
}

/** Within one folder. What `from` holds must be synced already. */
export async function renameDurably(from: string, to: string): Promise<void> {
  await rename(from, to);
  await syncFolder(path.dirname(to));
}

/** Writes a file that only this user can read. After a power cut it is whole, or not there. */
export async function writeFileDurably(file: string, text: string): Promise<void> {
  const unfinished = await open(`${file}.new`, "w", 0o600);
  try {
    await unfinished.writeFile(text);
    await unfinished.sync();
  } finally {
    await unfinished.close();
  }
  await renameDurably(`${file}.new`, file);
}

async function sync(file: string, flags: string): Promise<void> {
  const handle = await open(file, flags);
  await handle.sync().finally(() => handle.close());
}
