import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { NODE_FLAGS } from "./tests/kit/node-flags.ts";

const suite = (name, more = {}) => ({
  extends: true,
  test: { name, include: [`tests/${name}/**/*.test.ts`], ...more },
});

/** A mock would outlive its file in a process that files share. */
const mockingIn = (name) =>
  readdirSync(`tests/${name}`)
    .map((file) => `tests/${name}/${file}`)
    .filter((file) => file.endsWith(".test.ts") && readFileSync(file, "utf8").includes("vi.mock("));

const RULES = ["tests/rules/*.test.ts", "tests/rules/falling-blocks/*"];
const SHARING = { setupFiles: ["tests/kit/fresh-modules.ts"], isolate: false };
/** Many of these wait for a timeout or a sweep, which would leave a core idle. */
const WAITING = { maxWorkers: 3 };

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    // Generous, since these only catch hangs: no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    setupFiles: ["tests/kit/naming.ts"],
    execArgv: NODE_FLAGS,
    // The suites load the same modules, and so each is transformed once.
    experimental: {
      fsModuleCache: Boolean(process.env.TEST_SCRATCH),
      fsModuleCachePath: `${process.env.TEST_SCRATCH}/modules`,
    },
    // Otherwise a `$name` in a title is cut off at 40 characters.
    chaiConfig: { truncateThreshold: 120 },
    projects: [
      suite("rules", { include: RULES, exclude: mockingIn("rules"), ...SHARING }),
      suite("rules-with-mocks", { include: mockingIn("rules") }),
      // The games' own tests mock nothing, so their files can share all of their modules.
      suite("rules-of-games", {
        include: ["tests/rules/{force-up,city-destroyer,cards}/*.test.ts"],
        isolate: false,
      }),
      // These only talk HTTP, so files can share their modules.
      suite("service", { globalSetup: "tests/kit/shared-site.ts", isolate: false }),
      suite("postgres", { exclude: mockingIn("postgres"), ...SHARING, ...WAITING }),
      suite("postgres-with-mocks", { include: mockingIn("postgres"), ...WAITING }),
      suite("launcher"),
      suite("package"),
      suite("engines"),
    ],
  },
});
