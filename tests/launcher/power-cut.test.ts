// One run is recorded, from the folder's creation on. Each power cut is then the disk as some moment
// of that run left it, without any write or change to a folder that had not been synced by then.
import { existsSync } from "node:fs";
import { mkdir, readFile, rm } from "node:fs/promises";
import path from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { openPglite } from "@/lib/cli/embedded/pglite";
import { readBackup } from "@/lib/platform/backup/read";
import { writeBackup } from "@/lib/platform/backup/write";
import { isOutage } from "@/lib/platform/db/outage";
import { query } from "../kit/database";
import { serveFrom } from "../kit/embedded";
import { begin, newCallers, play, read } from "../kit/services";
import { temporaryFolder } from "../kit/site";
import * as journal from "../kit/sync-journal.js";

const [CUTS, GAMES, TURNS_A_ROUND] = [50, 6, 5];
const DATA = path.join("new folder", "data");

let folder, disk, notes, secret, syncs, cuts, backedUpAt;
let refused = 0;
/** Each with the moment at which its player was answered. */
const acknowledged = [];

beforeAll(async () => {
  folder = await temporaryFolder();
  [disk, notes] = [path.join(folder, "disk"), path.join(folder, "notes")];
  await Promise.all([mkdir(disk), mkdir(notes)]);
  journal.recordSyncs(notes);
  const recorder = JSON.stringify(new URL("../kit/sync-journal.js", import.meta.url));
  const prelude = `(await import(${recorder})).recordSyncs(${JSON.stringify(notes)})`;
  const data = await serveFrom(path.join(disk, DATA), prelude);
  const sql = (text) => query(data.database.url, text);
  secret = data.secret;
  const players = await newCallers(2);
  const games = await Promise.all(Array.from({ length: GAMES }, () => begin(...players)));

  async function playOn({ id }) {
    let game = await read(players[0], { id }, 0);
    for (let turn = 0; turn < TURNS_A_ROUND; turn++) {
      game = await play(players[game.toMove[0]], game, 0);
      acknowledged.push({ turn: `${id} ${game.version}`, moment: journal.momentOf(notes) });
    }
  }
  const expectOutage = (error) => (refused++, expect(isOutage(error), error.stack).toBe(true));
  async function underLoad(...statements) {
    const load = Promise.all(games.map(playOn));
    for (const statement of statements) await sql(statement);
    await load;
  }

  await underLoad("SELECT pg_switch_wal()");
  await underLoad("CHECKPOINT", "VACUUM", "SELECT pg_switch_wal()");
  await underLoad("CHECKPOINT", "SELECT pg_switch_wal()");
  journal.failNextSync(notes);
  await Promise.all(games.map((game) => playOn(game).catch(expectOutage)));
  await vi.waitFor(() => sql("SELECT 1"), { timeout: 60_000 });
  await underLoad("VACUUM");
  await writeBackup(data.database.url, path.join(disk, "site.backup"), () => {});
  backedUpAt = journal.momentOf(notes);
  await data.close();

  syncs = journal.readSyncs(notes);
  cuts = chooseCuts();
});
afterAll(() => rm(folder, { recursive: true }));

/** Half come right after an answer, and half within checkpoints, the recovery and the closing. */
function chooseCuts() {
  const answers = [...new Set(acknowledged.map(({ moment }) => moment))];
  const others = syncs.filter(
    ({ file, moment }) => moment > answers[0] && !/[0-9A-F]{24}$/.test(file),
  );
  // A recovery syncs every file, which would crowd out the rest.
  const changes = others.filter(({ writes, file }) => writes?.length || file.endsWith("pg_wal"));
  const spread = (moments) =>
    Array.from({ length: CUTS / 2 }, (_, index) =>
      moments.at(Math.round((index * (moments.length - 1)) / (CUTS / 2 - 1))),
    );
  return [...spread(answers), ...spread(changes.map(({ moment }) => moment))];
}

async function afterCut(moment, look, kept = syncs) {
  const target = path.join(folder, "after");
  journal.restoreSynced(
    kept.filter((sync) => sync.moment <= moment),
    disk,
    target,
  );
  return look(target).finally(() => rm(target, { recursive: true }));
}

async function missingTurns(target, moment) {
  const database = path.join(target, DATA, "database");
  expect(existsSync(path.join(database, "PG_VERSION"))).toBe(true);
  const db = await openPglite({ folder: database, durable: false }, (cause) => expect.fail(cause));
  // A turn counts only if its game has it too.
  const { rows } = await db.query(`
    SELECT g.id || ' ' || t.version AS turn FROM "Game" g JOIN "Turn" t ON t."gameId" = g.id
    WHERE g.version = (SELECT max(version) FROM "Turn" WHERE "gameId" = g.id)`);
  await db.close();
  const stored = new Set(rows.map(({ turn }) => turn));
  return acknowledged.filter((answer) => answer.moment <= moment && !stored.has(answer.turn));
}

test("after a power cut at any of 50 points, the database opens with every acknowledged turn", async () => {
  expect(new Set(cuts).size).toBe(CUTS);
  for (const moment of cuts) {
    expect(await afterCut(moment, (target) => missingTurns(target, moment))).toEqual([]);
  }
}, 600_000);

test("without the syncs that were made under load, the same check finds turns missing", async () => {
  const [first, last] = [acknowledged[0].moment, acknowledged.at(-1).moment];
  const early = syncs.filter(({ moment }) => moment <= first);
  const missing = await afterCut(last, (target) => missingTurns(target, last), early);
  expect(missing.length).toBeGreaterThan(acknowledged.length - GAMES - 1);
});

test("a sync that fails acknowledges nothing, and the database restarts by itself", () => {
  expect(refused).toBe(GAMES);
  expect(acknowledged).toHaveLength(4 * GAMES * TURNS_A_ROUND);
});

test("the secret is safe before the first turn, and a backup once it is reported", async () => {
  const readSecret = (target) => readFile(path.join(target, DATA, "secret"), "utf8");
  expect(await afterCut(acknowledged[0].moment, readSecret)).toBe(secret);
  const header = await afterCut(backedUpAt, (target) =>
    readBackup(path.join(target, "site.backup")),
  );
  expect(header.tables).toContainEqual(expect.objectContaining({ name: "Game", rows: GAMES }));
});
