// Vacuum makes room within a file, and seldom shrinks it. This gives room back to the disk. It can
// take long, so it runs before the site serves.
import { readdir, rm } from "node:fs/promises";
import path from "node:path";
import { quoted, tablesOf, type Query } from "../../platform/backup/catalogue";
import { freeBytes } from "./disk";
import { MB, WAL_FILE_BYTES, WAL_LIMIT_MB } from "./limits";

const SMALL_TABLE_BYTES = MB;
const SAMPLE_BYTES = 8 * MB;
/** A row's header and its pointer. */
const ROW_OVERHEAD_BYTES = 28;
/** Rewriting a table writes its rows and its indexes, and both again to the WAL. */
const ROOM_FACTOR = 4;

export async function compact(query: Query, folder: string): Promise<void> {
  await trimWal(query, folder);
  for (const { name, columns } of await tablesOf(query)) {
    const table = quoted(name);
    const [size] = await query<{ bytes: number }>(
      `SELECT pg_table_size('${table.replaceAll("'", "''")}')::float8 AS bytes`,
    );
    if (size!.bytes < SMALL_TABLE_BYTES) continue;
    const share = Math.min(1, SAMPLE_BYTES / size!.bytes);
    const widths = columns.map((column) => `coalesce(pg_column_size(${quoted(column.name)}), 0)`);
    const [sample] = await query<{ bytes: number }>(`
      SELECT coalesce(sum(${ROW_OVERHEAD_BYTES} + ${widths.join(" + ")}), 0)::float8 AS bytes
      FROM ${table} TABLESAMPLE SYSTEM (${100 * share})`);
    const live = sample!.bytes / share;
    if (size!.bytes < 2 * live || freeBytes(folder) < ROOM_FACTOR * live + WAL_FILE_BYTES) continue;
    await query(`VACUUM (FULL, ANALYZE) ${table}`);
    await trimWal(query, folder);
  }
}

/** A checkpoint deletes used files of the WAL, but never those that were set aside for reuse. */
async function trimWal(query: Query, folder: string): Promise<void> {
  const wal = path.join(folder, "pg_wal");
  const files = async (): Promise<string[]> =>
    (await readdir(wal)).filter((name) => /^[0-9A-F]{24}$/.test(name));
  if ((await files()).length * WAL_FILE_BYTES <= WAL_LIMIT_MB * MB) return;
  const [last] = await query<{ name: string }>(
    `SELECT pg_walfile_name(pg_current_wal_insert_lsn() + ${WAL_FILE_BYTES}) AS name`,
  );
  for (const name of await files()) if (name > last!.name) await rm(path.join(wal, name));
  await query("CHECKPOINT");
}
