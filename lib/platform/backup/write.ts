import { createHash, randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { open, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { withConnection } from "../db/connection";
import { renameDurably } from "../durable-files";
import { migrationsOf, queryOn, quoted, sequencesOf, tablesOf, type Query } from "./catalogue";
import { BackupError, BATCH_ROWS, FORMAT, FORMAT_VERSION, lastLine, rowCount } from "./format";
import type { Header, Progress } from "./format";

/** Writes the whole database to a new file. */
export function writeBackup(url: string, file: string, progress: Progress): Promise<Header> {
  return withConnection(url, (client) => writeSnapshot(queryOn(client), file, progress));
}

export function requireNewFile(file: string): void {
  if (existsSync(file)) throw new BackupError(`${file} exists already. Choose another name.`);
}

export function cannotWrite(file: string, { code }: NodeJS.ErrnoException): BackupError {
  return new BackupError(`Cannot write ${file} (${code}). Choose a writable folder with room.`);
}

/** `query` must have a connection to itself, on which this leaves a transaction open. */
export async function writeSnapshot(
  query: Query,
  file: string,
  progress: Progress,
): Promise<Header> {
  requireNewFile(file);
  await query("BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY");
  // Whatever the server's defaults, times are written unambiguously and floats in full.
  await query("SET LOCAL DateStyle = ISO");
  await query("SET LOCAL extra_float_digits = 3");
  const header = await headerOf(query);

  // Written aside and renamed, so that a file with the chosen name is always whole.
  const unfinished = `${file}.${randomBytes(4).toString("hex")}.partial`;
  const refuse = (error: NodeJS.ErrnoException): never => {
    throw cannotWrite(file, error);
  };
  const output = await open(unfinished, "wx", 0o600).catch(refuse);
  try {
    await pipeline(sealed(textOf(query, header, progress)), createGzip(), async (chunks) => {
      for await (const chunk of chunks) await output.appendFile(chunk as Buffer).catch(refuse);
    });
    await output.sync().catch(refuse);
    await output.close();
    await renameDurably(unfinished, file).catch(refuse);
  } finally {
    await output.close();
    await rm(unfinished, { force: true });
  }
  return header;
}

async function headerOf(query: Query): Promise<Header> {
  const migrations = await migrationsOf(query);
  if (migrations.length === 0) {
    throw new BackupError("This database holds nothing of Force Up's. Check DATABASE_URL.");
  }
  const tables: Header["tables"] = [];
  for (const { name, columns } of await tablesOf(query)) {
    const [count] = await query<{ rows: string }>(
      `SELECT count(*)::text AS rows FROM ${quoted(name)}`,
    );
    tables.push({ name, columns: columns.map((column) => column.name), rows: Number(count!.rows) });
  }
  return {
    format: FORMAT,
    version: FORMAT_VERSION,
    createdAt: new Date().toISOString(),
    migrations,
    tables,
    // Sequences stand outside the snapshot. Read after it began, they are past every row in it.
    sequences: await sequencesOf(query),
  };
}

async function* textOf(query: Query, header: Header, progress: Progress): AsyncGenerator<string> {
  yield `${JSON.stringify(header)}\n`;
  let done = 0;
  for (const { name, columns } of header.tables) {
    const values = columns.map((column) => `${quoted(column)}::text`).join(", ");
    await query(`DECLARE backup NO SCROLL CURSOR FOR
      SELECT to_json(ARRAY[${values}])::text AS line FROM ${quoted(name)}`);
    for (;;) {
      const rows = await query<{ line: string }>(`FETCH ${BATCH_ROWS} FROM backup`);
      if (rows.length === 0) break;
      yield rows.map(({ line }) => `${line}\n`).join("");
      progress(name, (done += rows.length), rowCount(header));
    }
    await query("CLOSE backup");
  }
}

async function* sealed(texts: AsyncIterable<string>): AsyncGenerator<string> {
  const hash = createHash("sha256");
  for await (const text of texts) {
    hash.update(text);
    yield text;
  }
  yield `${lastLine(hash.digest("hex"))}\n`;
}
