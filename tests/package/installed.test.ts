// The package, installed outside the checkout. PACKAGE_SOURCE names another source, such as a git URL.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readdir, rm, stat, writeFile } from "node:fs/promises";
import { request } from "node:http";
import path from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { client, newGame, ok } from "../kit/api";
import { emptyDatabase, OLDEST_BACKUP } from "../kit/backups";
import { runProgram, succeeded } from "../kit/command";
import { query } from "../kit/database";
import { challenge, LONG_GAME, newComputerGame, newPlayers, passTurns } from "../kit/games";
import { eventually } from "../kit/mocks/receiver";
import { END_TURN } from "../kit/play/boards";
import { ROOT, SECRET, temporaryFolder } from "../kit/site";

/** A git URL is built as it is installed. */
const INSTALL_TIMEOUT_MS = 15 * 60_000;

let folder, command, installedFiles;

const npm = (cwd, ...args) =>
  succeeded(runProgram(process.execPath, [process.env.npm_execpath, ...args], { cwd }));
const run = (args, env) => runProgram(command, args, { cwd: folder, env });

async function tarball() {
  await npm(ROOT, "pack", "--silent", "--pack-destination", folder);
  return path.join(
    folder,
    (await readdir(folder)).find((name) => name.endsWith(".tgz")),
  );
}

async function filesOfPackage() {
  const root = path.join(folder, "node_modules", "force-up");
  const names = await readdir(root, { recursive: true });
  const changed = async (name) => [name, (await stat(path.join(root, name))).mtimeMs];
  return Object.fromEntries(await Promise.all(names.map(changed)));
}

beforeAll(async () => {
  folder = await temporaryFolder();
  await writeFile(path.join(folder, "package.json"), "{}");
  const source = process.env.PACKAGE_SOURCE || (await tarball());
  await npm(folder, "install", "--prefix", folder, "--prefer-offline", "--no-audit", source);
  command = path.join(folder, "node_modules", ".bin", "force-up");
  installedFiles = await filesOfPackage();
}, INSTALL_TIMEOUT_MS);
afterAll(() => rm(folder, { recursive: true }));

async function start(args, settings = {}) {
  const env = { PATH: process.env.PATH, ...settings };
  const child = spawn(command, ["--port", "0", ...args], { cwd: folder, env });
  const site = { stdout: "", stderr: "", exited: once(child, "close").then(([code]) => code) };
  child.stdout.on("data", (chunk) => (site.stdout += chunk));
  child.stderr.on("data", (chunk) => (site.stderr += chunk));
  site.stop = () => (child.kill("SIGTERM"), site.exited);
  onTestFinished(site.stop);
  await eventually(() => site.stderr).toContain("Ctrl+C");
  site.url = `http://127.0.0.1:${site.stderr.match(/running at \S+:(\d+)/)[1]}`;
  return site;
}

test("it serves pages, assets and turns, logs JSON, and writes nothing into its own folder", async () => {
  const site = await start(["--host", "127.0.0.1", "--data-dir", "my games"]);
  const nobody = client(site.url);
  const { text } = await nobody.get("/");
  const assets = [...text.matchAll(/(?:src|href)="(\/[^"]+\.(?:js|css|svg|woff2)[^"]*)"/g)].map(
    ([, url]) => url,
  );
  expect(assets.map((url) => path.extname(url.split("?")[0]))).toEqual(
    expect.arrayContaining([".js", ".css"]),
  );
  for (const url of [...assets, "/sw.js"]) expect((await nobody.get(url)).status, url).toBe(200);
  expect((await nobody.get("/games/%E0%A4%A")).status).toBeLessThan(500);

  const players = await newPlayers(site.url, 2);
  expect((await passTurns(players, await newGame(...players, LONG_GAME), 2)).turn).toBe(3);
  const forged = client(site.url, { ...players[0].headers, "X-Forwarded-Host": "forged.test" });
  const invitation = await ok(challenge(forged));
  expect(invitation.url).toContain(site.url);
  const picture = await nobody.get(`/c/${invitation.id}/picture`);
  expect([picture.status, picture.text.slice(1, 4)]).toEqual([200, "PNG"]);

  expect(await site.stop()).toBe(0);
  expect(site.stdout.trim().split("\n").map(JSON.parse).slice(-3)).toMatchObject([
    { level: "info", msg: "Listening." },
    { msg: "The first sweep is over." },
    { signal: "SIGTERM" },
  ]);
  expect(site.stderr).toContain("force-up --lan");
  expect(await readdir(path.join(folder, "my games", "locks"))).toEqual([]);
  expect(await filesOfPackage()).toEqual(installedFiles);
});

test("SIGTERM lets a turn in flight finish, and the computer's answer to it too", async () => {
  const DATABASE_URL = await emptyDatabase();
  const site = await start([], { DATABASE_URL, NEXTAUTH_SECRET: SECRET, COMPUTER_NODES: "50000" });
  const [player] = await newPlayers(site.url, 1);
  const { id, version } = await newComputerGame(player);
  const turn = request(`${site.url}/api/v1/games/${id}/turns`, {
    method: "POST",
    headers: { ...player.headers, "Content-Type": "application/json", Expect: "100-continue" },
  });
  await once(turn, "continue");

  const exited = site.stop();
  await eventually(() => site.stdout).toContain("Stopping.");
  turn.end(JSON.stringify({ version, requestId: "the-last-turn", actions: [END_TURN] }));
  const [response] = await once(turn, "response");
  expect([response.resume().statusCode, await exited]).toEqual([200, 0]);
  expect(await query(DATABASE_URL, `SELECT turn FROM "Game"`)).toEqual([{ turn: 3 }]);
  expect(site.stdout).not.toContain("did not finish");
});

test("its commands need no setting but the database's address", async () => {
  const [one, two] = [
    { DATABASE_URL: await emptyDatabase() },
    { DATABASE_URL: await emptyDatabase() },
  ];
  await succeeded(run(["restore", OLDEST_BACKUP], one));
  await succeeded(run(["backup", "copy.backup"], one));
  expect((await succeeded(run(["migrate"], two))).stdout).toMatch(/^Applied \d+_accounts/);
  await succeeded(run(["restore", "copy.backup"], two));
  expect(await run(["restore", "copy.backup"], two)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("not empty"),
  });
  const suspension = await succeeded(run(["suspend", "ann"], { ...two, NEXTAUTH_SECRET: SECRET }));
  expect(suspension.stdout).toContain("Ann is suspended");
});

test("it explains itself, and a mistake makes no database", async () => {
  const { stdout } = await succeeded(run(["--help"]));
  for (const word of ["--port", "--host", "--data-dir", "migrate", "backup", "restore", "verify"]) {
    expect(stdout).toContain(word);
  }
  for (const [args, words] of [
    [["--port", "http"], "--port must be a number"],
    [["--dev"], "force-up --help"],
    [["restore", "package.json"], "not a Force Up backup"],
    [["backup", "none.backup"], "There is no data"],
  ]) {
    expect(await run(args)).toMatchObject({ code: 1, stderr: expect.stringContaining(words) });
  }
  expect(existsSync(path.join(folder, ".data"))).toBe(false);
});

test("it holds no settings and no native code, so it can be handed to anyone", () => {
  expect(
    Object.keys(installedFiles).filter((name) => /(^|\/)\.(env|data)|\.node$/.test(name)),
  ).toEqual([]);
});
