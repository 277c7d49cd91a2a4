import { expect, onTestFinished, test } from "vitest";
import { query } from "../kit/database";
import { eventually } from "../kit/mocks/receiver";
import { startSite } from "../kit/site";

test("the launcher sweeps again and again, with no request from anyone", async () => {
  const site = await startSite({ env: { SWEEP_SECONDS: "1", HEARTBEAT: "off" } });
  onTestFinished(site.remove);
  const marks = new Set();
  await eventually(async () => {
    const [row] = await query(site.databaseUrl, `SELECT "lastSweep" FROM "SiteClock"`);
    if (row?.lastSweep) marks.add(row.lastSweep);
    return marks.size;
  }).toBeGreaterThanOrEqual(3);
  expect(site.output()).not.toContain("sweep failed");
});
