import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { expect, onTestFinished, test } from "vitest";
import { readMigrations } from "@/lib/platform/db/migrate";
import { readSchema, schemaDiff } from "@/scripts/schema-diff.js";
import { ROOT } from "../kit/site";

const CATALOGUE = {
  columns: `SELECT table_name, column_name, udt_name, is_nullable, column_default,
                   datetime_precision, character_maximum_length
            FROM information_schema.columns WHERE table_schema = 'public' ORDER BY 1, 2`,
  indexes: "SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' ORDER BY 1",
  constraints: `SELECT conrelid::regclass::text, conname, pg_get_constraintdef(oid)
                FROM pg_constraint WHERE connamespace = 'public'::regnamespace ORDER BY 1, 2`,
  enums: `SELECT enumtypid::regtype::text, array_agg(enumlabel::text ORDER BY enumsortorder)
          FROM pg_enum GROUP BY 1 ORDER BY 1`,
};

async function structureAfter(db, scripts) {
  await db.exec("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
  for (const sql of scripts) await db.exec(sql);
  const structure = {};
  for (const [part, sql] of Object.entries(CATALOGUE)) structure[part] = (await db.query(sql)).rows;
  return structure;
}

test("the migrations build exactly the database that the schema describes", async () => {
  const db = await PGlite.create();
  onTestFinished(() => db.close());
  const migrations = await readMigrations(path.join(ROOT, "prisma", "migrations"));

  const migrated = await structureAfter(
    db,
    migrations.map(({ sql }) => sql),
  );
  expect(migrated).toEqual(await structureAfter(db, [await schemaDiff(null, readSchema())]));
  for (const rows of Object.values(migrated)) expect(rows).not.toEqual([]);
});
