import { rm } from "node:fs/promises";
import path from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { lockFolder } from "@/lib/cli/embedded/folder-lock";
import { temporaryFolder } from "../kit/site";

let folder;

beforeEach(async () => {
  folder = await temporaryFolder();
});
afterEach(() => rm(folder, { recursive: true, force: true }));

test("launchers that start together never both get the folder", async () => {
  const attempts = await Promise.allSettled([1, 2, 3, 4].map(() => lockFolder(folder)));
  const holders = attempts.filter(({ status }) => status === "fulfilled");
  await Promise.all(holders.map(({ value: release }) => release()));
  expect(holders.length).toBeLessThanOrEqual(1);
  for (const { reason } of attempts.filter(({ status }) => status === "rejected")) {
    expect(reason.message).toContain("already running");
  }
});

test("a folder whose path is too long for a socket is locked and released all the same", async () => {
  const deep = path.join(folder, "a long name ".repeat(9).trim());
  const release = await lockFolder(deep);
  await expect(lockFolder(deep)).rejects.toThrow("already running");
  await release();
  await (
    await lockFolder(deep)
  )();
});
