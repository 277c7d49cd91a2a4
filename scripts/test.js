// `npm test` runs every suite. `npm test -- SUITE [ARGS]` runs one, and passes the rest to its tool.
// `npm test -- quick` runs a selection, for work in progress.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { constants, setPriority } from "node:os";
import { build, bundleLauncher, install, ROOT } from "./prepare.js";
import { BROWSER_INSTALL, ENGINES_INSTALL, findBrowser, hasEngines } from "./test-browser.js";
import { makeScratchFolder } from "./test-scratch.js";
import { PGBOUNCER_INSTALL, startPgBouncer } from "./test-pgbouncer.js";
import { POSTGRES_INSTALL, startThrowawayPostgres } from "./test-postgres.js";

/**
 * @typedef {object} Suite
 * @property {string[]} command
 * @property {boolean} [site] It runs against the production build, on PostgreSQL if there is one.
 * @property {boolean} [pooled] Its sites reach PostgreSQL through PgBouncer, if there is one.
 * @property {"postgres" | "browser" | "engines"} [needs]
 * @property {"build" | "suites" | "all"} [beside] In a whole run, it goes on in the background
 *   meanwhile. Beside the build or all, it gets only the time that the others leave idle.
 */

/** @typedef {{ passed: boolean, text: string, output?: string }} Verdict */
/** @typedef {"shown" | "held"} Output Held output is shown at the end, if the suite failed. */

/** The tools end with what failed, and these many lines of it are repeated after the last suite. */
const LAST_LINES = 80;

const { PRIORITY_LOW } = constants.priority;
/**
 * Every core is busy, so a collector's helper threads would only spin. With room to spare it also
 * runs less often. NODE_OPTIONS takes none of these, so the tests pass them on to what they start.
 */
const THRIFTY_GC = [
  ...["--min-semi-space-size=32", "--max-semi-space-size=64", "--initial-old-space-size=500"],
  "--single-threaded-gc",
];
/** Most processes end before optimising lukewarm code would pay. Later versions lack this flag. */
const THRIFTY_JIT = process.version.startsWith("v20.") ? ["--interrupt-budget=1500000"] : [];
const NODE_FLAGS = [...THRIFTY_GC, ...THRIFTY_JIT];
/** @type {(file: string) => string} */
const importing = (file) => `--import=${new URL(`../tests/kit/${file}`, import.meta.url)}`;
const VITEST = ["node_modules/vitest/vitest.mjs", "run", "--project"];

/** @satisfies {Record<string, Suite>} */
const SUITES = {
  lint: { command: ["node_modules/eslint/bin/eslint.js", "--max-warnings", "0"], beside: "build" },
  format: { command: ["node_modules/oxfmt/bin/oxfmt", "--check"], beside: "all" },
  unused: { command: ["node_modules/knip/bin/knip.js"], beside: "all" },
  // It reads the types that the build writes. TypeScript 7 is five times as quick as the 6 that ESLint needs.
  types: { command: ["node_modules/typescript-native/bin/tsc"], beside: "all" },
  rules: { command: [...VITEST, "rules*"] },
  service: { command: [...VITEST, "service"], site: true, pooled: true },
  postgres: { command: [...VITEST, "postgres*"], site: true, needs: "postgres" },
  launcher: { command: [...VITEST, "launcher"], site: true, beside: "suites" },
  package: { command: [...VITEST, "package"], site: true, needs: "postgres", beside: "suites" },
  engines: { command: [...VITEST, "engines"], site: true, needs: "engines" },
  browser: {
    command: ["node_modules/@playwright/test/cli.js", "test"],
    site: true,
    needs: "browser",
  },
};

/** @type {Record<string, Suite>} */
const QUICK = {
  types: SUITES.types,
  rules: SUITES.rules,
  service: { command: [...VITEST, "service", "story", "turns", "shortcuts"], site: true },
};

const [asked, ...toolArgs] = process.argv.slice(2);
const only = asked === "quick" ? undefined : asked;
/** @type {[string, Suite][]} */
const chosen = Object.entries(asked === "quick" ? QUICK : SUITES).filter(
  ([name]) => !only || name === only,
);
if (chosen.length === 0) {
  const names = [...Object.keys(SUITES), "quick"].join(", ");
  console.error(`There is no suite "${only}". Choose from: ${names}.`);
  process.exit(1);
}

// Leaving through `exit` lets the throwaway database be removed.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

// Each suite leaves a listener that ends it.
process.setMaxListeners(0);

// Under SCHED_BATCH a process that wakes does not interrupt a running one, so tests and their servers
// take turns far less often. Every process started from here inherits it.
if (process.platform === "linux") spawnSync("chrt", ["--batch", "--pid", "0", `${process.pid}`]);

install();
const scratch = makeScratchFolder();
/** @type {Map<string, Promise<Verdict>>} */
const verdicts = new Map();
const usesSite = chosen.some(([, suite]) => suite.site);
for (const [name, { command, beside }] of chosen) {
  if (!only && beside === "build") verdicts.set(name, run(command, "held", {}, PRIORITY_LOW));
}
if (usesSite) {
  build();
  bundleLauncher();
}

const postgres = usesSite && (process.env.TEST_DATABASE_URL || (await startThrowawayPostgres()));
const pooler = postgres && (await startPgBouncer(postgres));
const browser = chosen.some(([, { needs }]) => needs === "browser") && (await findBrowser());
const env = {
  TEST_DATABASE_URL: postgres || "",
  TEST_POOLER_URL: pooler || "",
  CHROMIUM_PATH: browser || "",
  TEST_SCRATCH: scratch,
  TEST_NODE_FLAGS: NODE_FLAGS.join(" "),
  NODE_OPTIONS: ["quick-wasm.js", "code-cache.js", "dice-by-test.js"].map(importing).join(" "),
};
const lacking = {
  postgres: !postgres && `${POSTGRES_INSTALL}, or set TEST_DATABASE_URL`,
  browser: !browser && `${BROWSER_INSTALL}, or set CHROMIUM_PATH`,
  engines: !hasEngines() && ENGINES_INSTALL,
};
if (usesSite && !postgres) console.log("Found no PostgreSQL server: using the embedded database.");

for (const [name, { command, beside }] of chosen) {
  if (!only && beside === "all") verdicts.set(name, run(command, "held", {}, PRIORITY_LOW));
}

// These often wait, or keep one core busy, so they go on one by one beside the others.
let background = Promise.resolve();
for (const [name, suite] of chosen.filter(([, { beside }]) => !only && beside === "suites")) {
  const verdict = background.then(() => runSuite(suite, "held"));
  verdicts.set(name, verdict);
  background = verdict.then(() => {});
}

for (const [name, suite] of chosen.filter(([name]) => !verdicts.has(name))) {
  // Browsers play in real time, and get the machine to themselves.
  if (suite.needs === "engines" || suite.needs === "browser") await background;
  console.log(`\n── ${name} ──`);
  const verdict = runSuite(suite, "shown");
  verdicts.set(name, verdict);
  await verdict;
  if (suite.pooled && !pooler) verdicts.set(`${name} through PgBouncer`, notRun(PGBOUNCER_INSTALL));
}

const summary = [];
let failed = false;
for (const [name, verdict] of verdicts) {
  const { passed, text, output } = await verdict;
  if (output && !passed) console.log(`\n── ${name} failed ──\n${output}`);
  summary.push(`${name}: ${text}`);
  failed ||= !passed;
}
console.log(`\n${summary.join("\n")}`);
process.exit(failed ? 1 : 0);

/**
 * @param {Suite} suite
 * @param {Output} mode
 * @returns {Promise<Verdict>}
 */
function runSuite({ command, needs, pooled }, mode) {
  const remedy = needs && lacking[needs];
  if (remedy) return notRun(remedy);
  return run(command, mode, { ...env, TEST_POOLED: pooled ? "yes" : "" });
}

/**
 * @param {string[]} command
 * @param {Output} mode
 * @param {Record<string, string>} [settings]
 * @param {number} [priority]
 * @returns {Promise<Verdict>}
 */
async function run(command, mode, settings = {}, priority) {
  /** @type {"inherit" | "pipe"} */
  const stdio = only ? "inherit" : "pipe";
  const options = { cwd: ROOT, stdio, env: { ...process.env, ...settings } };
  const child = spawn(process.execPath, [...NODE_FLAGS, ...command, ...toolArgs], options);
  if (priority && child.pid) setPriority(child.pid, priority);
  process.on("exit", () => child.kill());
  const began = Date.now();
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text) => (output += text));
    if (mode === "shown") stream?.pipe(process.stdout);
  }
  const [status] = await once(child, "close");
  const passed = status === 0;
  // The build blocks this process, so the end of what ran beside it is noticed late.
  const took = mode === "shown" ? ` in ${Math.round((Date.now() - began) / 1000)} s` : "";
  if (mode === "shown") output = output.split("\n").slice(-LAST_LINES).join("\n");
  return { passed, text: (passed ? "passed" : "FAILED") + took, output };
}

/**
 * @param {string} remedy
 * @returns {Promise<Verdict>}
 */
async function notRun(remedy) {
  return { passed: process.env.CI !== "true", text: `NOT RUN. To run it: ${remedy}` };
}
