import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";
import { HAS_UNIX_SOCKETS, privateFolder } from "./local-socket";

/** The site keeps one connection; the spare ones cover the moment when it replaces that. */
const MOST_CONNECTIONS = 4;

/** Serves PGlite on a socket, so that the site has one way to reach either database. */
export async function startEmbeddedDatabase(
  folder: string,
): Promise<{ url: string; stop(): Promise<void> }> {
  if (!existsSync(folder)) await createDatabase(folder);
  const db = await PGlite.create(folder);
  // The socket has no authentication, so it goes where other users cannot reach it.
  const socketFolder = HAS_UNIX_SOCKETS ? await privateFolder() : null;
  const address = socketFolder
    ? { path: path.join(socketFolder, ".s.PGSQL.5432") }
    : { host: "127.0.0.1", port: 0 };
  const server = new PGLiteSocketServer({ db, maxConnections: MOST_CONNECTIONS, ...address });
  await server.start();
  return {
    url: socketFolder
      ? `postgresql://postgres@localhost:5432/postgres?host=${encodeURIComponent(socketFolder)}&sslmode=disable`
      : `postgresql://postgres@${server.getServerConn()}/postgres?sslmode=disable`,
    async stop() {
      await server.stop();
      await db.close();
      if (socketFolder) await rm(socketFolder, { recursive: true, force: true });
    },
  };
}

/** Built aside and renamed, so that a first start that is interrupted leaves no half database. */
async function createDatabase(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  await rename(unfinished, folder);
}
