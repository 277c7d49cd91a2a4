import { createHash } from "node:crypto";
import { BackupError, BATCH_ROWS, FORMAT, FORMAT_VERSION, headerSchema, lastLine } from "./format";
import type { Header } from "./format";
import { CUT, DAMAGED, FOREIGN, linesOf } from "./lines";

/** Takes some rows of one table, each as a line of JSON. */
type RowTaker = (table: Header["tables"][number], rows: string[]) => Promise<void>;

const OPENING = new RegExp(`^\\{"format":"${FORMAT}","version":(\\d+)`);

/** Reads a backup to its end, and throws unless it is whole. Until then its rows are unchecked. */
export async function readBackup(file: string, take?: RowTaker): Promise<Header> {
  const lines = linesOf(file);
  const hash = createHash("sha256");
  async function next(ifNone: string): Promise<string> {
    const { done, value } = await lines.next();
    if (done) throw new BackupError(ifNone);
    hash.update(`${value}\n`);
    return value;
  }
  try {
    const header = parseHeader(await next("The file is empty."));
    for (const table of header.tables) {
      for (let left = table.rows; left > 0; left -= BATCH_ROWS) {
        const rows: string[] = [];
        while (rows.length < Math.min(left, BATCH_ROWS)) rows.push(await next(CUT));
        await take?.(table, rows);
      }
    }
    const expected = lastLine(hash.copy().digest("hex"));
    const last = await next(CUT);
    if (last !== expected) throw new BackupError(expected.startsWith(last) ? CUT : DAMAGED);
    if (!(await lines.next()).done) throw new BackupError(DAMAGED);
    return header;
  } finally {
    await lines.return();
  }
}

function parseHeader(line: string): Header {
  const version = OPENING.exec(line)?.[1];
  if (!version) throw new BackupError(FOREIGN);
  if (Number(version) > FORMAT_VERSION) {
    throw new BackupError(
      `The backup is in format ${version}, from a newer Force Up. Upgrade first.`,
    );
  }
  try {
    return headerSchema.parse(JSON.parse(line));
  } catch {
    throw new BackupError(line.endsWith("]}") ? DAMAGED : CUT);
  }
}
