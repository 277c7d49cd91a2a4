// What a database holds is asked of the database itself, so a new table needs no word here.
import type pg from "pg";

/** Runs SQL in the transaction in hand. */
export type Query = <Row>(sql: string) => Promise<Row[]>;

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

export interface AppliedMigration {
  name: string;
  checksum: string;
}

const IN_OWN_SCHEMA = "(SELECT oid FROM pg_namespace WHERE nspname = current_schema())";

export function queryOn(client: pg.Client): Query {
  return async <Row>(sql: string) => (await client.query(sql)).rows as Row[];
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** All but the history of migrations and the tables of extensions. Computed columns are left out. */
export async function tablesOf(query: Query): Promise<Table[]> {
  const rows = await query<{ name: string; columns: string }>(`
    SELECT c.relname::text AS name,
      json_agg(json_build_object('name', a.attname, 'type', format_type(a.atttypid, a.atttypmod))
        ORDER BY a.attnum)::text AS columns
    FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid
    WHERE c.relnamespace = ${IN_OWN_SCHEMA} AND c.relkind IN ('r', 'p') AND NOT c.relispartition
      AND c.relname <> '_prisma_migrations'
      AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = c.oid AND deptype = 'e')
      AND a.attnum > 0 AND NOT a.attisdropped AND a.attgenerated = ''
    GROUP BY c.relname ORDER BY c.relname`);
  return rows.map(({ name, columns }) => ({
    name,
    columns: JSON.parse(columns) as Table["columns"],
  }));
}

export async function migrationsOf(query: Query): Promise<AppliedMigration[]> {
  const [history] = await query<{ kept: boolean }>(
    "SELECT to_regclass('_prisma_migrations') IS NOT NULL AS kept",
  );
  if (!history?.kept) return [];
  return query(`
    SELECT migration_name AS name, checksum FROM _prisma_migrations
    WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL ORDER BY migration_name COLLATE "C"`);
}

/** The last value of each sequence that has been used. */
export function sequencesOf(query: Query): Promise<{ name: string; value: string }[]> {
  return query(`
    SELECT sequencename::text AS name, last_value::text AS value FROM pg_sequences
    WHERE schemaname = current_schema() AND last_value IS NOT NULL ORDER BY sequencename`);
}

export function foreignKeysOf(
  query: Query,
): Promise<{ table: string; name: string; definition: string }[]> {
  return query(`
    SELECT conrelid::regclass::text AS "table", conname::text AS name,
      pg_get_constraintdef(oid) AS definition
    FROM pg_constraint WHERE contype = 'f' AND connamespace = ${IN_OWN_SCHEMA}`);
}
