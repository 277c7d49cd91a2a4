import { expect, test } from "vitest";
import { migrate } from "@/lib/db/migrate";
import { postMessage } from "@/lib/play/chat";
import { resign } from "@/lib/play/endings";
import { offerRematch } from "@/lib/play/rematches";
import { sweep } from "@/lib/sweep";
import { query } from "../kit/database";
import { allMigrations, at, begin, connectServices, DAY, done } from "../kit/services";
import { newCallers, play, read } from "../kit/services";

const database = connectServices();
/** Those of the first migration, each after the ones that it refers to. */
const TABLES = ["User", "Credential", "Challenge", "Place", "Game", "Seat", "Turn"];
const sql = (text, values) => query(database.url, text, values);

/** Puts the database back to the first migration, keeping what that one had columns for. */
async function downgrade(first) {
  const saved = [];
  for (const table of TABLES) {
    const [{ rows }] = await sql(`SELECT json_agg(t)::text AS rows FROM "${table}" t`);
    saved.push([table, rows]);
  }
  await sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
  await migrate(database.url, [first]);
  for (const [table, rows] of saved) {
    const source = `json_populate_recordset(NULL::"${table}", $1)`;
    await sql(`INSERT INTO "${table}" SELECT * FROM ${source}`, [rows]);
  }
}

test("games stored under the first migration are whole and playable after the later ones", async () => {
  const migrations = await allMigrations();
  await migrate(database.url, migrations);
  const [one, two] = await newCallers(2);
  const running = await play(one, await begin(one, two), 0);
  const { game: finished } = await resign(one.proof, (await begin(one, two)).id, at(0));
  await downgrade(migrations[0]);

  expect(await migrate(database.url, migrations)).toHaveLength(migrations.length - 1);
  await sweep(at(100 * DAY));
  for (const game of [running, finished]) expect(await read(one, game, 100 * DAY)).toEqual(game);
  expect(await play(two, running, 100 * DAY)).toMatchObject({ toMove: [0], clock: null });
  expect(
    (await done(postMessage(one.proof, running.id, { text: "Hi" }, at(100 * DAY)))).number,
  ).toBe(1);
  expect(await offerRematch(one, finished.id, "", at(100 * DAY))).toMatchObject({ status: "open" });
});
