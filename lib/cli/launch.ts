import { randomBytes } from "node:crypto";
import { networkInterfaces } from "node:os";
import { renderUnicodeCompact } from "uqr";
import { config, ConfigError } from "../config";
import { isLoopback } from "../http/addresses";
import { answerCommands } from "./control";
import { prepareDatabase, type Cleanup } from "./database";
import { httpUrl, lanAddresses } from "./network";
import { EVERY_ADDRESS, launchOptions } from "./options";
import { startSweeping } from "./sweeper";
import { listen } from "./web-server";

interface Addresses {
  own: string;
  /** For other devices, the likeliest first; null if the site listens on loopback alone. */
  lan: string[] | null;
}

/** Runs the site until it is told to stop. `build` makes the production build if it is stale. */
export async function launch(root: string, args: string[], build: () => void): Promise<void> {
  const cleanups: Cleanup[] = [];
  let stopping = false;
  async function stop(exitCode: number): Promise<void> {
    // Ctrl+C arrives twice: from the terminal, and passed on by npm.
    if (stopping) return;
    stopping = true;
    for (const cleanup of cleanups) await cleanup();
    process.exit(exitCode);
  }
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => void stop(0));

  try {
    await start(root, args, build, cleanups);
  } catch (error) {
    console.error(error instanceof ConfigError ? `\n${error.message}\n` : error);
    await stop(1);
  }
}

async function start(
  root: string,
  args: string[],
  build: () => void,
  cleanups: Cleanup[],
): Promise<void> {
  const { env } = process;
  const options = launchOptions(args, env);
  const server = await listen(options);
  cleanups.push(server.stop);
  const addresses = addressesOf(options.host, server.port);
  env.LAN_URL ||= addresses.lan?.[0] ?? "";
  // next-auth takes an empty setting for an address.
  if (!env.NEXTAUTH_URL) delete env.NEXTAUTH_URL;

  env.LOCAL_URL ||= addresses.own;
  env.CRON_SECRET ||= randomBytes(32).toString("hex");

  const { dataFolder, host } = options;
  let announceReady = (): void => {};
  const onCaller = answerCommands(new Promise((resolve) => (announceReady = resolve)));
  await prepareDatabase({ root, dataFolder, onCaller }, cleanups);
  if (!options.dev) build();
  await server.serve(root);
  announceReady();
  const everywhere = host === EVERY_ADDRESS || host === "::";
  cleanups.unshift(startSweeping(httpUrl(everywhere ? "127.0.0.1" : host, server.port)));
  console.log(greeting(addresses, dataFolder));
}

function addressesOf(host: string, port: number): Addresses {
  const local = httpUrl("localhost", port);
  if (host === EVERY_ADDRESS || host === "::") {
    return { own: local, lan: lanAddresses(networkInterfaces()).map((ip) => httpUrl(ip, port)) };
  }
  const own = host === "127.0.0.1" ? local : httpUrl(host, port);
  return { own, lan: isLoopback(own) ? null : [own] };
}

function greeting({ own, lan }: Addresses, dataFolder: string | null): string {
  const { siteUrl, lanUrl } = config();
  const lines = ["", `Force Up is running at ${own}`];
  if (siteUrl) {
    lines.push(`Players reach it at ${siteUrl}`);
  } else if (lanUrl) {
    lines.push(`On a phone on the same network, open ${lanUrl}`);
    const others = lan?.filter((url) => url !== lanUrl) ?? [];
    if (others.length > 0) lines.push(`If that fails, set LAN_URL to one of: ${others.join(" ")}`);
    if (process.stdout.isTTY) lines.push("", renderUnicodeCompact(lanUrl), "");
  } else if (lan) {
    lines.push("This computer is on no network, so no other device can reach it.");
  } else {
    lines.push("Only this computer can reach it. For your local network: npm start -- --lan");
  }
  lines.push(`Games are kept in ${dataFolder ?? "the database at DATABASE_URL"}. Ctrl+C stops it.`);
  return lines.join("\n") + "\n";
}
