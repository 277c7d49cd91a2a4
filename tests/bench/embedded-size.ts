// The embedded database's folder while it takes real turns as fast as it can. They are played through
// the services and not over HTTP, which would add time and no bytes.
import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { bytesIn } from "@/lib/cli/embedded/disk";
import { MB, WAL_LIMIT_MB } from "@/lib/cli/embedded/limits";
import { query } from "../kit/database";
import { serveFrom } from "../kit/embedded";
import { begin, newCallers, play } from "../kit/services";
import { temporaryFolder } from "../kit/site";
import { quantile, shown } from "./figures";

const TURNS = Number(process.env.TURNS || 100_000);
const [TABLES, TURNS_A_GAME, STAGES] = [4, 40, 10];

export async function embeddedSize() {
  const folder = await temporaryFolder();
  const data = await serveFrom(folder);
  const pairs = await Promise.all(Array.from({ length: TABLES }, () => newCallers(2)));
  const times = [];

  async function playUpTo(turns, players) {
    while (times.length < turns) {
      let game = await begin(...players);
      for (let turn = 0; turn < TURNS_A_GAME; turn++) {
        const sent = performance.now();
        game = await play(players[game.toMove[0]], game, 0);
        times.push(performance.now() - sent);
      }
    }
  }

  /** The largest that the folder and its WAL were at any look while `work` ran. */
  async function peaksDuring(work) {
    const peaks = { folder: 0, wal: 0 };
    for (let over = false; !over;) {
      over = await Promise.race([work.then(() => true), setTimeout(1000, false)]);
      peaks.folder = Math.max(peaks.folder, await bytesIn(folder));
      peaks.wal = Math.max(peaks.wal, await bytesIn(path.join(data.database.folder, "pg_wal")));
    }
    return peaks;
  }

  /** The site's tables with their indexes, once rewritten without spare room. Only a copy is. */
  const liveBytes = () =>
    data.database.withCopy(path.join(folder, randomUUID()), async (url) => {
      const tables = await query(url, "SELECT relid::regclass AS name FROM pg_stat_user_tables");
      await query(url, `VACUUM FULL ${tables.map(({ name }) => name).join(", ")}`);
      const sum = "SELECT sum(pg_total_relation_size(relid)) AS bytes FROM pg_stat_user_tables";
      return Number((await query(url, sum))[0].bytes);
    });

  const inMb = (bytes) => `${shown(bytes / MB)} MB`;
  let within = true;
  for (let stage = 1; stage <= STAGES; stage++) {
    const playing = Promise.all(pairs.map((pair) => playUpTo((stage * TURNS) / STAGES, pair)));
    const [peaks, live] = [await peaksDuring(playing), await liveBytes()];
    const bound = 3 * live + WAL_LIMIT_MB * MB;
    within &&= peaks.folder <= bound;
    console.log(
      `${times.length.toLocaleString("en")} turns: live data ${inMb(live)}, folder at most ` +
        `${inMb(peaks.folder)} (WAL ${inMb(peaks.wal)}), bound ${inMb(bound)}`,
    );
  }
  const [median, p99, longest] = [0.5, 0.99, 1 - 0.5 / times.length].map((share) =>
    shown(quantile(times, share)),
  );
  console.log(`A turn, ${TABLES} at once, in ms: median ${median}, p99 ${p99}, longest ${longest}`);
  await data.close();
  await rm(folder, { recursive: true });
  if (!within)
    throw new Error("The folder outgrew three times its live data plus the WAL's limit.");
}
