import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { findProgram } from "./find-program.js";

/** Folders that hold one folder for each installed version: Debian, Homebrew, Postgres.app, Windows. */
const VERSION_FOLDERS = [
  "/usr/lib/postgresql",
  "/opt/homebrew/opt",
  "/usr/local/opt",
  "/Applications/Postgres.app/Contents/Versions",
  path.join(process.env.PROGRAMFILES ?? "", "PostgreSQL"),
];

/** @type {Record<string, string>} */
const INSTALL = {
  darwin: "brew install postgresql@17",
  win32: "winget install PostgreSQL.PostgreSQL.17",
};
export const POSTGRES_INSTALL = INSTALL[process.platform] ?? "sudo apt-get install postgresql";

/**
 * Starts a PostgreSQL server that is deleted when this process exits.
 * @returns {Promise<string | undefined>} Its URL, if the machine has PostgreSQL.
 */
export async function startThrowawayPostgres() {
  const folders = VERSION_FOLDERS.filter((folder) => existsSync(folder)).flatMap((folder) =>
    readdirSync(folder).map((version) => path.join(folder, version, "bin")),
  );
  const server = findProgram(["postgres"], folders.reverse());
  if (!server) return undefined;

  const home = mkdtempSync(path.join(tmpdir(), "force-up-postgres-"));
  const owner = process.getuid?.() === 0 ? postgresAccount() : undefined;
  if (owner) chownSync(home, owner.uid, owner.gid);
  const data = path.join(home, "data");
  /** @type {(program: string, args: string[]) => void} */
  const run = (program, args) => {
    const file = path.join(path.dirname(server), program);
    // A server that inherited a pipe would keep this call waiting on Windows.
    execFileSync(file, ["-D", data, ...args], { ...owner, cwd: home, stdio: "ignore" });
  };

  const password = randomBytes(16).toString("hex");
  const passwordFile = path.join(home, "password");
  writeFileSync(passwordFile, password);
  run("initdb", [
    "-U",
    "postgres",
    "-A",
    "password",
    "--pwfile",
    passwordFile,
    "-E",
    "UTF8",
    "--no-locale",
    "--no-sync",
  ]);
  const port = await freePort();
  const settings = [
    `port = ${port}`,
    "listen_addresses = '127.0.0.1'",
    "unix_socket_directories = ''",
    "max_connections = 200",
    "fsync = off",
    // Far from UTC, so that a query which depends on the server's zone fails its test.
    "timezone = 'Pacific/Auckland'",
  ];
  writeFileSync(path.join(data, "postgresql.auto.conf"), settings.join("\n"));
  run("pg_ctl", ["start", "--wait", "--log", path.join(home, "log")]);
  process.on("exit", () => {
    run("pg_ctl", ["stop", "--mode", "immediate"]);
    rmSync(home, { recursive: true, force: true });
  });
  return `postgresql://postgres:${password}@127.0.0.1:${port}/postgres`;
}

/**
 * PostgreSQL refuses to run as root.
 * @returns {{ uid: number, gid: number }}
 */
function postgresAccount() {
  /** @type {(flag: string) => number} */
  const id = (flag) => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

/** @returns {Promise<number>} */
async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}
