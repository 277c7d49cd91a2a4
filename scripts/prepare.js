// Brings a fresh clone to a runnable state. It runs before anything is installed, so it is plain
// JavaScript on Node's own modules, and uses no shell so that it works on Windows too.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const OLDEST_NODE = "20.19";
const GENERATED = path.join("lib", "platform", "db", "generated");
const LAUNCHER_INPUTS = ["lib", "prisma", "package-lock.json", path.join("scripts", "prepare.js")];
const BUILD_INPUTS = [
  ...["app", "lib", "prisma", "public", "next.config.js", "package-lock.json"],
  ...["proxy.ts", "instrumentation.ts", "instrumentation-client.ts"],
  path.join("scripts", "offline-files.js"),
];

process.env.NEXT_TELEMETRY_DISABLED = "1";
process.env.CHECKPOINT_DISABLE = "1";

/**
 * Runs a Node script to its end, and says whether it succeeded.
 * @param {string} script A path from the project's root.
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {boolean}
 */
export function runNode(script, args, env = {}) {
  const { status } = spawnSync(process.execPath, [path.resolve(ROOT, script), ...args], {
    cwd: ROOT,
    stdio: "inherit",
    env: { ...process.env, ...env },
  });
  return status === 0;
}

/** Installs the packages and generates the database client, unless they are up to date. */
export function install() {
  if (process.versions.node.localeCompare(OLDEST_NODE, "en", { numeric: true }) < 0) {
    fail(`Force Up needs Node ${OLDEST_NODE} or later, and this is ${process.versions.node}.`);
  }
  installPackages("Installing packages", ".");
  whenStale("Generating the database client", GENERATED, ["prisma", "package-lock.json"], () =>
    // Naming any existing file keeps Prisma from downloading an engine that it never runs here.
    runNode("node_modules/prisma/build/index.js", ["generate", "--no-hints"], {
      PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
    }),
  );
}

/** Installs what the benchmarks measure against. */
export function installPeer() {
  installPackages("Installing the peer", path.join("tests", "bench", "peer"));
}

/**
 * @param {string} label
 * @param {string} folder Where package.json is, from the project's root.
 */
function installPackages(label, folder) {
  const lock = path.join(folder, "package-lock.json");
  whenStale(label, path.join(folder, "node_modules"), [lock], () => {
    const npm =
      process.env.npm_execpath ?? fail("Run this through npm: `npm start` or `npm test`.");
    // No package needs its install script, and Prisma's would download an engine.
    const flags = ["--include=dev", "--ignore-scripts", "--loglevel=error"];
    // An outer `npm install --global` or `npm pack --dry-run` hands its flags down.
    flags.push("--global=false", "--dry-run=false");
    return runNode(npm, ["ci", "--prefix", path.join(ROOT, folder), ...flags]);
  });
}

/** Makes the production build, unless it is up to date. */
export function build() {
  whenStale("Building the site", ".next", BUILD_INPUTS, () =>
    runNode("node_modules/next/dist/bin/next", ["build"], { NODE_ENV: "production" }),
  );
}

/** The launcher and its threads, by the names of their bundles, which lie side by side. */
export const BUNDLES = {
  "launcher.mjs": "lib/cli/main.ts",
  "database-thread.mjs": "lib/cli/embedded/thread.ts",
};

const BUNDLE_FOLDER = path.join("node_modules", ".cache", "force-up");
export const LAUNCHER = pathToFileURL(path.join(ROOT, BUNDLE_FOLDER, "launcher.mjs")).href;

/**
 * Bundles the launcher, unless it is up to date. One file loads several times faster than its sources.
 * @returns {string} The folder of the bundles.
 */
export function bundleLauncher() {
  whenStale(null, BUNDLE_FOLDER, LAUNCHER_INPUTS, () => {
    /** @type {typeof import("esbuild")} */
    const esbuild = createRequire(import.meta.url)("esbuild");
    for (const [name, entry] of Object.entries(BUNDLES)) {
      const bundle = path.join(ROOT, BUNDLE_FOLDER, name);
      // Renamed into place, since launchers may start together.
      const outfile = `${bundle}.${process.pid}`;
      esbuild.buildSync({
        absWorkingDir: ROOT,
        entryPoints: [entry],
        outfile,
        bundle: true,
        platform: "node",
        format: "esm",
        alias: { "next/server": "./lib/cli/setup/without-next.ts" },
        // Or a command would take itself for code that Next has built, once Next runs beside it.
        define: { "process.env.NEXT_RUNTIME": '""' },
        external: [
          // These find files of their own at run time.
          ...["next", "@electric-sql/*", "pg-native"],
          // As large as all the rest. The site loads it too, so Next's build puts it in the package.
          "@prisma/client/runtime/query_compiler*",
        ],
        // For the CommonJS packages in the bundle.
        banner: {
          js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
        },
      });
      renameSync(outfile, bundle);
    }
    return true;
  });
  return path.join(ROOT, BUNDLE_FOLDER);
}

/** @returns {Promise<typeof import("../lib/cli/main")>} */
export function importLauncher() {
  bundleLauncher();
  return import(LAUNCHER);
}

/**
 * @param {string | null} label Null for a step too quick to announce.
 * @param {string} output The folder that `make` fills. It keeps a hash of the inputs.
 * @param {string[]} inputs
 * @param {() => boolean} make
 */
function whenStale(label, output, inputs, make) {
  const stamp = path.join(ROOT, output, ".inputs");
  const hash = createHash("sha256").update(`${process.platform} ${process.arch}`);
  for (const file of inputs.flatMap(filesIn)) {
    hash.update(file).update(readFileSync(path.join(ROOT, file)));
  }
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  if (label) console.log(`${label}…`);
  if (!make()) fail(`${label} failed. The messages above say why.`);
  writeFileSync(stamp, digest);
}

/**
 * @param {string} entry A file or folder, from the project's root.
 * @returns {string[]}
 */
function filesIn(entry) {
  const full = path.join(ROOT, entry);
  if (entry === GENERATED || !existsSync(full)) return [];
  if (!statSync(full).isDirectory()) return [entry];
  return readdirSync(full)
    .sort()
    .flatMap((name) => filesIn(path.join(entry, name)));
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`\n${message}\n`);
  process.exit(1);
}
