import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import type next from "next";
import { ConfigError } from "../../platform/config";
import { dropForwardedHeaders } from "../../platform/gate/forwarded";
import { shortcutServer } from "../../platform/gate/shortcut-server";
import { stopHolding } from "../../platform/http/holding";
import { log } from "../../platform/log";
import type { LaunchOptions } from "../setup/options";

type App = ReturnType<typeof next>;

/** Docker kills a container ten seconds after asking it to stop. */
const GRACE_MS = 8000;
const IDLE_CHECK_MS = 50;
/** Left to itself on a large machine, V8 lets the heap grow fourfold before it collects. */
const HEAP_GROWTH_PERCENT = 30;

export interface WebServer {
  port: number;
  /** Loads the site. Requests that came earlier wait for it. */
  serve(root: string): Promise<void>;
  /** Refuses new requests, and waits for those in flight and for the work that they left. */
  stop(): Promise<void>;
}

export async function listen({ host, port, trustProxy, dev }: LaunchOptions): Promise<WebServer> {
  type Handler = ReturnType<App["getRequestHandler"]>;
  let app: App | undefined;
  let provide: (handler: Handler) => void;
  const handler = new Promise<Handler>((resolve) => (provide = resolve));
  const shortcut = shortcutServer();
  const server = createServer((request, response) => {
    if (!trustProxy) dropForwardedHeaders(request);
    // A shortcut would go on running code that has since been edited.
    if (!dev && shortcut.take(request, response)) return;
    void handler.then((handle) => handle(request, response));
  });
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    throw new ConfigError(
      error.code === "EADDRINUSE"
        ? `Port ${port} is in use. Stop what uses it, or set PORT or --port to another number.`
        : `Cannot listen on ${host}, port ${port} (${error.code}). Check HOST and PORT.`,
    );
  });
  const boundPort = (server.address() as AddressInfo).port;
  return {
    port: boundPort,
    async serve(root) {
      if (!dev) await adoptBuiltConfig(root);
      setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
      // Next reads NODE_ENV as it loads, and no other command needs it.
      const { default: createApp } = await import("next");
      const loading = createApp({ dev, dir: root, port: boundPort, httpServer: server });
      await loading.prepare();
      app = loading;
      provide(app.getRequestHandler());
    },
    async stop() {
      stopHolding();
      // Without a site nothing will be answered, and hot reloading never hangs up.
      if (!app || dev) return void server.close();
      const finished = finish(server, app)
        .then(shortcut.finish)
        .then(() => true);
      if (await Promise.race([finished, setTimeout(GRACE_MS, false)])) return;
      log.warn("Some requests or their work did not finish in time.");
    },
  };
}

/** As Next's own standalone server does: a package has neither next.config.js nor what loads it. */
async function adoptBuiltConfig(root: string): Promise<void> {
  const built = await readFile(path.join(root, ".next", "required-server-files.json"), "utf8");
  const { config } = JSON.parse(built) as { config: unknown };
  process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = JSON.stringify(config);
}

async function finish(server: Server, app: App): Promise<void> {
  // A connection that is busy now would be kept alive after its answer.
  const hangingUp = setInterval(() => server.closeIdleConnections(), IDLE_CHECK_MS);
  await once(server.close(), "close");
  clearInterval(hangingUp);
  // This waits for what was handed to `after`.
  await app.close();
}
