// The statements that every turn and poll runs. They go straight to the pool, and are prepared once
// for each connection, because planning them costs PostgreSQL several times more than running them.
// Cast a value to text before an enum, or the statement breaks if that type is ever made anew.
import { createHash } from "node:crypto";
import type { PoolClient, QueryResultRow } from "pg";
import { config } from "../config";
import { pool } from "./client";
import type { Prisma } from "./generated/client";

/** By their text. Next loads this module twice, and both copies must agree on them. */
const names = new Map<string, string>();

/** Connections known to have a server process to themselves. Any other prepares nothing. */
const direct = new WeakSet<PoolClient>();

/** The one row of a query, as JSON: so a time is a text, in UTC and without a zone. */
export function readRow<Row>(query: Prisma.Sql): Promise<Row> {
  return pool().lend("read", async (connection) => {
    const text = `SELECT pg_backend_pid() AS backend, to_json(found) AS row FROM (${query.text}) found`;
    const [found] = await run<{ backend: number; row: Row }>(connection, text, query.values);
    if (isOwnBackend(connection, found!.backend)) direct.add(connection);
    return found!.row;
  });
}

/** Runs a statement as a transaction of its own. It must not return a time, except within JSON. */
export function writeRows<Row extends QueryResultRow>(statement: Prisma.Sql): Promise<Row[]> {
  return pool().lend("write", (connection) =>
    run<Row>(connection, statement.text, statement.values),
  );
}

export function utcDate(text: string): Date {
  return new Date(`${text}Z`);
}

/**
 * A pooler such as PgBouncer hands each transaction to any server process, where a prepared
 * statement would be missing. It gives itself away by greeting clients with a made-up process id.
 * The embedded database, with its pool of one, has one session that outlives every connection.
 */
function isOwnBackend(connection: PoolClient, backend: number): boolean {
  return "processID" in connection && connection.processID === backend && config().poolSize > 1;
}

async function run<Row extends QueryResultRow>(
  connection: PoolClient,
  text: string,
  values: unknown[],
): Promise<Row[]> {
  if (!names.has(text)) names.set(text, createHash("sha256").update(text).digest("base64url"));
  const { rows } = await connection.query<Row>({
    name: direct.has(connection) ? names.get(text) : undefined,
    text,
    // The driver would write a date in this machine's time zone.
    values: values.map((value) => (value instanceof Date ? value.toISOString() : value)),
  });
  return rows;
}
