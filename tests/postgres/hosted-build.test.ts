import { expect, onTestFinished, test, vi } from "vitest";
import { createDatabase, query } from "../kit/database";
import { ROOT, SECRET } from "../kit/site";

/** What `npm run build:hosted` does after the build, with settings of its own. */
async function deploy(settings) {
  vi.resetModules();
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
  const { prepareDeployment } = await import("@/lib/cli/operator/deployment");
  return prepareDeployment({ root: ROOT });
}

test("a hosted build fails without CRON_SECRET, before it migrates", async () => {
  const database = await createDatabase();
  const errors = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => (vi.unstubAllEnvs(), errors.mockRestore(), database.drop()));
  const settings = { DATABASE_URL: database.url, NEXTAUTH_SECRET: SECRET };
  const tables = () => query(database.url, "SELECT FROM pg_tables WHERE tablename = 'Game'");

  expect(await deploy({ ...settings, CRON_SECRET: "" })).toBe(1);
  expect(errors).toHaveBeenCalledWith(expect.stringContaining("CRON_SECRET must be set"));
  expect(await tables()).toHaveLength(0);
  expect(await deploy({ ...settings, CRON_SECRET: "a-cron-secret" })).toBe(0);
  expect(await tables()).toHaveLength(1);
});
