// The embedded database is served on a socket, so that the site has one way to reach either database.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { createServer, type AddressInfo, type Socket } from "node:net";
import path from "node:path";
import { EMBEDDED_MARK } from "../../platform/db/pool";
import { serveConnection } from "./connection";
import { HAS_UNIX_SOCKETS, privateFolder } from "./local-socket";
import type { LeaseSession } from "./session";

export interface DatabaseServer {
  /** It holds a password, which is new at each start. */
  url: string;
  stop(): Promise<void>;
}

/** Listens in a private folder, or on a loopback port where there are no Unix sockets. */
export async function serveSession(
  leaseSession: LeaseSession,
  unixSocket: boolean = HAS_UNIX_SOCKETS,
): Promise<DatabaseServer> {
  const password = randomBytes(32).toString("hex");
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    socket.on("error", () => socket.destroy()).on("close", () => sockets.delete(socket));
    void serveConnection(socket, password, leaseSession);
  });
  const folder = unixSocket ? await privateFolder() : null;
  server.listen(
    folder ? { path: path.join(folder, ".s.PGSQL.5432") } : { host: "127.0.0.1", port: 0 },
  );
  await once(server, "listening");
  const place = folder
    ? `localhost:5432/postgres?host=${encodeURIComponent(folder)}&`
    : `127.0.0.1:${(server.address() as AddressInfo).port}/postgres?`;
  return {
    url: `postgresql://postgres:${password}@${place}sslmode=disable${EMBEDDED_MARK}`,
    async stop() {
      server.close();
      await Promise.all([...sockets].map((socket) => once(socket.destroy(), "close")));
      if (folder) await rm(folder, { recursive: true, force: true });
    },
  };
}
