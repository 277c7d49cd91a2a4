import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { rememberDatabase } from "./accounts";
import { createDatabase, SERVER_URL } from "./database";
import { NODE_FLAGS } from "./node-flags";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SECRET = "a secret for tests, and for nothing else";

/** Set to nothing, so that neither the shell nor a `.env` file reaches a site under test. */
export const UNSET = Object.fromEntries(
  [
    ...["DATABASE_URL", "DATABASE_POOL_SIZE", "NEXTAUTH_SECRET", "NEXTAUTH_URL", "HOST", "LAN_URL"],
    ...["TRUST_PROXY", "RATE_LIMITS", "GITHUB_ID", "GITHUB_SECRET", "GITHUB_ENTERPRISE_URL"],
    ...["GOOGLE_CLIENT_ID", "GOOGLE_CLIENT_SECRET", "LOCAL_URL", "SIGN_UPS", "ALLOW_PRIVATE_URLS"],
    ...["CRON_SECRET", "SWEEP_SECONDS", "HEARTBEAT", "SMTP_URL", "EMAIL_FROM", "VAPID_SUBJECT"],
    ...["VAPID_PUBLIC_KEY", "VAPID_PRIVATE_KEY", "COMPUTER_NODES", "METRICS_TOKEN"],
    ...["ASSISTANT_URL", "ASSISTANT_MODEL", "ASSISTANT_KEY", "ASSISTANT_SECONDS"],
  ].map((name) => [name, ""]),
);

/** The setting under which a site first loads modules of this folder. */
export function preloading(...files) {
  const options = files.map((file) => `--import=${new URL(file, import.meta.url)}`);
  return { NODE_OPTIONS: [process.env.NODE_OPTIONS ?? "", ...options].join(" ") };
}

/** Settings for a site that hashes passwords at the cost of those in accounts.ts. */
export const CHEAP_HASHES = preloading("cheap-hashes.js");

const NPM_START = path.join(ROOT, "scripts", "start.js");
/** `npm test` has just built everything. The sites on the embedded database still go the whole way. */
const QUICK_START = process.env.TEST_SCRATCH
  ? path.join(ROOT, "tests/kit/start-built.js")
  : NPM_START;

/** Runs the launcher as `npm start` does. `ready` gives its address, or null if it exits first. */
export function runLauncher(env, args = [], script = NPM_START) {
  const child = spawn(process.execPath, [...NODE_FLAGS, script, ...args], {
    cwd: ROOT,
    env: { ...process.env, ...UNSET, PORT: "0", ...env },
  });
  let output = "";
  const exited = once(child, "close").then(([code]) => code);
  const streams = [child.stdout, child.stderr];
  for (const stream of streams) stream.on("data", (chunk) => (output += chunk));
  const printed = (pattern) =>
    new Promise((resolve) => {
      const look = () => pattern.test(output) && resolve(output.match(pattern));
      for (const stream of streams) stream.on("data", look);
      void exited.then(() => resolve(null));
    });
  const ready = printed(/running at http:\S+:(\d+)\n[^]*Ctrl\+C/).then(
    (match) => match && `http://127.0.0.1:${match[1]}`,
  );
  const swept = printed(/first sweep is over/);
  const stop = (signal = "SIGTERM") => (child.kill(signal), exited);
  const stopReading = () => streams.forEach((stream) => stream.destroy());
  return { pid: child.pid, ready, swept, exited, stop, output: () => output, stopReading };
}

export function temporaryFolder() {
  return mkdtemp(path.join(tmpdir(), "force-up-test-"));
}

/**
 * The production build on a database of its own: on the test server if there is one and `embedded`
 * is not asked for. Rate limits are off unless `env` turns them on. `prepare` gets the data folder first.
 */
export async function startSite({ env = {}, args = [], embedded = !SERVER_URL, prepare } = {}) {
  const database = embedded || env.DATABASE_URL ? null : await createDatabase();
  const dataFolder = await temporaryFolder();
  await prepare?.(dataFolder);
  const settings = {
    DATA_DIR: dataFolder,
    RATE_LIMITS: "off",
    COMPUTER_NODES: "50000",
    ...(!embedded && { DATABASE_URL: database?.url, NEXTAUTH_SECRET: SECRET }),
    ...env,
  };
  let launcher;
  const site = {
    url: "",
    databaseUrl: settings.DATABASE_URL,
    dataFolder,
    pid: () => launcher.pid,
    output: () => launcher.output(),
    stopReading: () => launcher.stopReading(),
    stop: (signal) => launcher.stop(signal),
    /** After a stop, it comes back on the same port. */
    async start() {
      const PORT = site.url ? new URL(site.url).port : "0";
      launcher = runLauncher({ PORT, ...settings }, args, embedded ? NPM_START : QUICK_START);
      site.url = await launcher.ready;
      if (!site.url) throw new Error(`The site did not start:\n${launcher.output()}`);
      // Or its queries and alerts would fall into the middle of a test.
      await launcher.swept;
      rememberDatabase(site.url, site.databaseUrl);
    },
    async remove() {
      await site.stop();
      rememberDatabase(site.url, undefined);
      await database?.drop();
      await rm(dataFolder, { recursive: true, force: true });
    },
  };
  await site.start();
  return site;
}
