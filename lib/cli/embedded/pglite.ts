// PGlite as it comes never syncs, and spins for ever once PostgreSQL has crashed inside it.
import { PGlite } from "@electric-sql/pglite";
import { WAL_LIMIT_MB } from "./limits";
import { SyncingFS } from "./syncing-fs";

export interface OpenOptions {
  folder: string;
  /** False for a folder that is thrown away, or synced as a whole afterwards. */
  durable: boolean;
}

const SETTINGS = [
  // Emscripten's fdatasync, the default, does nothing.
  "wal_sync_method=fsync",
  // Nor does its fallocate reserve any room.
  "file_extend_method=write_zeros",
  `max_wal_size=${WAL_LIMIT_MB}MB`,
  "min_wal_size=32MB",
  // ANALYZE holds up every query, for a time that grows with this.
  "default_statistics_target=10",
];

/** The exit status by which PGlite leaves a statement that has failed in the ordinary way. */
const STATEMENT_FAILED = 100;

/** `onCrash` gets PostgreSQL's fatal message. It must not return, since the database is then unusable. */
export async function openPglite(
  { folder, durable }: OpenOptions,
  onCrash: (cause: string) => never,
): Promise<PGlite> {
  let lastWords: string | undefined;
  function crash(error: unknown): never {
    onCrash(lastWords ?? (error instanceof Error ? error.message : JSON.stringify(error)));
  }
  const db = await PGlite.create({
    fs: new SyncingFS(folder),
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => !durable || parameter !== "-F"),
      ...SETTINGS.flatMap((setting) => ["-c", setting]),
    ],
    onStderr(line) {
      lastWords ??= /^.{0,40}\b(?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
      return false;
    },
  }).catch(crash);

  // PGlite swallows whatever this throws, and calls it again.
  const { _PostgresMainLoopOnce: step } = db.Module;
  db.Module._PostgresMainLoopOnce = () => {
    try {
      step();
    } catch (error) {
      if ((error as { status?: number }).status === STATEMENT_FAILED) throw error;
      crash(error);
    }
  };
  return db;
}
