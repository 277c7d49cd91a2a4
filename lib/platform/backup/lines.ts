import { open, type FileHandle } from "node:fs/promises";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { BackupError } from "./format";

const GZIP_MAGIC = 0x1f8b;
/** Far above any row, and it keeps a foreign file without line breaks out of memory. */
const LONGEST_LINE = 16 * 2 ** 20;

const OPENING_FAULTS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "That is a folder, not a file.",
  EACCES: "You have no permission to read it.",
  ESPIPE: "That is a pipe. Save it as a file first.",
};

export const FOREIGN = "This is not a Force Up backup. Those are made by: force-up backup FILE";
export const CUT = "The backup is cut short. Copy it again, or use another.";
export const DAMAGED = "The backup is damaged: it has changed since it was made. Use another.";

/** The lines of a backup that are not blank, also if a browser or an editor has unpacked it. */
export async function* linesOf(file: string): AsyncGenerator<string, void> {
  let handle: FileHandle | undefined;
  try {
    handle = await open(file);
    const decoder = new TextDecoder();
    let rest = "";
    for await (const bytes of await unpacked(handle)) {
      const lines = (rest + decoder.decode(bytes, { stream: true })).split("\n");
      rest = lines.pop()!;
      if (rest.length > LONGEST_LINE) throw new BackupError(FOREIGN);
      yield* lines.map((line) => line.trim()).filter(Boolean);
    }
    if (rest.trim()) yield rest.trim();
  } catch (error) {
    throw error instanceof BackupError ? error : new BackupError(causeOf(error));
  } finally {
    await handle?.close();
  }
}

async function unpacked(handle: FileHandle): Promise<AsyncIterable<Uint8Array>> {
  const { buffer } = await handle.read(Buffer.alloc(2), 0, 2, 0);
  const bytes = handle.createReadStream({ start: 0 });
  // A fault in either stream reaches whoever reads the last.
  return buffer.readUInt16BE() === GZIP_MAGIC ? pipeline(bytes, createGunzip(), () => {}) : bytes;
}

function causeOf(error: unknown): string {
  const { code = "" } = error as NodeJS.ErrnoException;
  if (code.startsWith("Z_")) return code === "Z_BUF_ERROR" ? CUT : DAMAGED;
  return OPENING_FAULTS[code] ?? `It cannot be read (${code}).`;
}
