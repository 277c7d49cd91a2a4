// PGlite as it comes never syncs, and spins for ever once PostgreSQL has crashed inside it.
import fs from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { SYNCS_FOLDERS } from "../../durable-files";
import { WAL_LIMIT_MB } from "./limits";

type Module = PGlite["Module"];

/** The parts of Emscripten's file system that its types leave out. */
interface NodeFileSystem {
  stream_ops: { fsync?: (stream: { nfd: number; node: { mode: number } }) => number };
  tryFSOperation(operation: () => void): void;
}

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

/** PGlite's `BaseFilesystem` has no place for fsync, so its Node file system gets one added. */
class SyncingFS extends NodeFS {
  override init(...[db, options]: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    return super.init(db, { ...options, preRun: [...(options.preRun ?? []), addFsync] });
  }
}

function addFsync(module: Module): void {
  const files = module.NODEFS as unknown as NodeFileSystem;
  files.stream_ops.fsync = ({ nfd, node }) => {
    if (SYNCS_FOLDERS || !module.FS.isDir(node.mode)) files.tryFSOperation(() => fs.fsyncSync(nfd));
    return 0;
  };
}

/** `onCrash` gets PostgreSQL's last words. It must not return, since the database is then unusable. */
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
