// A backup is gzipped lines of JSON: a header, the rows of each table in the header's order, and
// the SHA-256 of all that. A row is an array of its values as PostgreSQL writes them, so that no
// number or time passes through JavaScript's types.
import { z } from "zod";

export const FORMAT = "force-up-backup";
export const FORMAT_VERSION = 1;

export const headerSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(FORMAT_VERSION),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
  tables: z.array(
    z.object({ name: z.string(), columns: z.array(z.string()), rows: z.int().min(0) }),
  ),
  sequences: z.array(z.object({ name: z.string(), value: z.string() })),
});

export type Header = z.infer<typeof headerSchema>;

export const BATCH_ROWS = 500;

/** Told how far the work is, in rows of the whole backup. */
export type Progress = (table: string, done: number, total: number) => void;

/** A backup that cannot be made or restored. Its message is for the operator, and names the cause. */
export class BackupError extends Error {}

export function lastLine(sha256: string): string {
  return JSON.stringify({ sha256 });
}

export function rowCount({ tables }: Header): number {
  return tables.reduce((sum, { rows }) => sum + rows, 0);
}
