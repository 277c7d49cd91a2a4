import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import next from "next";
import { ConfigError } from "../config";
import type { LaunchOptions } from "./options";

const GRACE_MS = 3000;

export interface WebServer {
  port: number;
  /** Loads the site. Requests that came earlier wait for it. */
  serve(root: string): Promise<void>;
  stop(): Promise<void>;
}

export async function listen({ host, port, trustProxy, dev }: LaunchOptions): Promise<WebServer> {
  type Handler = ReturnType<ReturnType<typeof next>["getRequestHandler"]>;
  let provide: (handler: Handler) => void;
  const handler = new Promise<Handler>((resolve) => (provide = resolve));
  const server = createServer((request, response) => {
    if (!trustProxy) dropForwardedHeaders(request);
    request.url &&= withDecodablePath(request.url);
    void handler.then((handle) => handle(request, response));
  });
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    throw new ConfigError(
      error.code === "EADDRINUSE"
        ? `Port ${port} is in use. Stop what uses it, or set PORT to another number.`
        : `Cannot listen on ${host}, port ${port} (${error.code}). Check HOST and PORT.`,
    );
  });
  const boundPort = (server.address() as AddressInfo).port;
  return {
    port: boundPort,
    async serve(root) {
      const app = next({ dev, dir: root, port: boundPort, httpServer: server });
      await app.prepare();
      provide(app.getRequestHandler());
    },
    stop: () => finishRequests(server),
  };
}

/** Anyone can send these. Next fills them in again from the connection itself. */
function dropForwardedHeaders({ headers }: IncomingMessage): void {
  for (const name of ["for", "host", "port", "proto"]) delete headers[`x-forwarded-${name}`];
}

/** Next answers a broken escape in a path with a 500. Taken literally, it is simply not found. */
function withDecodablePath(url: string): string {
  return url.replace(/^[^?]*/, (path) => {
    try {
      decodeURIComponent(path);
      return path;
    } catch {
      return path.replaceAll("%", "%25");
    }
  });
}

function finishRequests(server: Server): Promise<void> {
  return new Promise((resolve) => {
    server.close(() => resolve());
    setTimeout(resolve, GRACE_MS).unref();
  });
}
