import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { queryOn } from "../../platform/backup/catalogue";
import { withConnection } from "../../platform/db/connection";
import { renameDurably, syncTree } from "../../platform/durable-files";
import { log } from "../../platform/log";
import { compact } from "./compact";
import { copyRunningDatabase } from "./copy";
import { startEngine } from "./engine";
import { watchDisk } from "./full-disk";
import { keepRunning } from "./restarts";
import { serveSession } from "./server";
import { shareSession } from "./session";
import { startUpkeep } from "./upkeep";

export interface EmbeddedDatabase {
  url: string;
  folder: string;
  /** Copies the database into a new folder, and lends `work` the copy's address. Nothing waits for it. */
  withCopy<Result>(folder: string, work: (url: string) => Promise<Result>): Promise<Result>;
  stop(): Promise<void>;
}

/** `program` is the bundle of thread.ts, which lies beside the launcher's. */
export async function startEmbeddedDatabase(
  folder: string,
  program: URL = new URL("database-thread.mjs", import.meta.url),
): Promise<EmbeddedDatabase> {
  if (!existsSync(folder)) await createDatabase(folder, program);
  const engine = await keepRunning({ program, folder, durable: true });
  const diskIsFull = watchDisk(folder);
  const server = await serveSession(shareSession(engine.current, diskIsFull));
  await withConnection(server.url, (client) => compact(queryOn(client), folder)).catch(
    (error: unknown) => log.warn({ err: error }, "The embedded database could not be compacted."),
  );
  const upkeep = startUpkeep(server.url, () => engine.current() !== null && !diskIsFull());
  return {
    url: server.url,
    folder,
    async withCopy(copy, work) {
      try {
        await upkeep.pausedFor(() => copyRunningDatabase(folder, copy));
        return await withDisposable(copy, program, work);
      } finally {
        await rm(copy, { recursive: true, force: true });
      }
    },
    async stop() {
      upkeep.stop();
      await server.stop();
      await engine.close();
    },
  };
}

/** Built aside and renamed, so that a first start that is interrupted leaves no half database. */
async function createDatabase(folder: string, program: URL): Promise<void> {
  const unfinished = `${folder}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await (await startEngine({ program, folder: unfinished, durable: false })).close();
  await syncTree(unfinished);
  await renameDurably(unfinished, folder);
}

async function withDisposable<Result>(
  folder: string,
  program: URL,
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  const engine = await startEngine({ program, folder, durable: false });
  try {
    const diskIsFull = (): boolean => false;
    const server = await serveSession(shareSession(() => engine, diskIsFull));
    return await work(server.url).finally(server.stop);
  } finally {
    engine.kill("its work is done");
    await engine.ended;
  }
}
