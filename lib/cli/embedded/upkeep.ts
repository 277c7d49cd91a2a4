// PGlite has no checkpointer and no autovacuum. This does their work, often and so in small steps.
// Each step is a transaction of its own, and requests take their turns in between.
import { setTimeout } from "node:timers/promises";
import { queryOn, type Query } from "../../platform/backup/catalogue";
import { withConnection } from "../../platform/db/connection";
import { log } from "../../platform/log";
import { MB } from "./limits";

export interface Upkeep {
  /** Runs `work` while no checkpoint or vacuum does. */
  pausedFor<Result>(work: () => Promise<Result>): Promise<Result>;
  stop(): void;
}

const [PAUSE_MS, PAUSE_AFTER_FAULT_MS] = [1000, 10_000];
const CHECKPOINT_WAL_BYTES = 16 * MB;
/** Less WAL than this cannot have changed much, so the tables are not looked at. */
const INSPECTION_WAL_BYTES = MB / 4;

/** As autovacuum's rules, but with ceilings that keep the vacuum of a large table short. */
const DUE = `
  SELECT * FROM (
    SELECT relid::regclass::text AS name,
      n_dead_tup > 200 + least(reltuples / 10, 10000) OR n_ins_since_vacuum > 10000 AS vacuum,
      n_mod_since_analyze > 200 + reltuples / 5 AND schemaname = 'public' AS analyze
    FROM pg_stat_all_tables JOIN pg_class ON oid = relid
  ) AS tables WHERE tables.vacuum OR tables.analyze`;

export function startUpkeep(url: string, canWrite: () => boolean): Upkeep {
  const stopping = new AbortController();
  const { signal } = stopping;
  let queue: Promise<unknown> = Promise.resolve();
  let inspectedAt = 0;

  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.then(work);
    queue = result.catch(() => {});
    return result;
  }

  async function round(query: Query): Promise<void> {
    const [wal] = await query<{ end: number; checkpoint: number }>(`
      SELECT (pg_current_wal_insert_lsn() - '0/0')::float8 AS end,
        (redo_lsn - '0/0')::float8 AS checkpoint FROM pg_control_checkpoint()`);
    if (wal!.end - wal!.checkpoint > CHECKPOINT_WAL_BYTES) await query("CHECKPOINT");
    if (wal!.end - inspectedAt < INSPECTION_WAL_BYTES) return;
    inspectedAt = wal!.end;
    // PostgreSQL holds back the last second's counts, and no later look may come.
    await query("SELECT pg_stat_force_next_flush()");
    for (const table of await query<{ name: string; vacuum: boolean; analyze: boolean }>(DUE)) {
      if (table.vacuum) await query(`VACUUM ${table.name}`);
      if (table.analyze) await query(`ANALYZE ${table.name}`);
    }
  }

  async function run(): Promise<void> {
    for (let pause = PAUSE_MS; ;) {
      await setTimeout(pause, null, { signal }).catch(() => {});
      if (signal.aborted) return;
      pause = PAUSE_MS;
      try {
        if (canWrite()) await inTurn(() => withConnection(url, (client) => round(queryOn(client))));
      } catch (error) {
        if (!signal.aborted) log.warn({ err: error }, "The embedded database's upkeep failed.");
        pause = PAUSE_AFTER_FAULT_MS;
      }
    }
  }

  void run();
  return { pausedFor: inTurn, stop: () => stopping.abort() };
}
