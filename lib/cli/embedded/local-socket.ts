import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";

/** macOS allows a Unix socket's path 104 bytes, and Linux 108. */
const LONGEST_PATH = 100;

export const HAS_UNIX_SOCKETS = process.platform !== "win32";

export function fitsSocket(file: string): boolean {
  return Buffer.byteLength(file) <= LONGEST_PATH;
}

/** A new folder that only this user can enter, with a path short enough for a socket. */
export function privateFolder(): Promise<string> {
  const roomy = fitsSocket(path.join(tmpdir(), "force-up-XXXXXX", ".s.PGSQL.5432"));
  return mkdtemp(path.join(roomy ? tmpdir() : "/tmp", "force-up-"));
}
