import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test, vi } from "vitest";
import { runCommandLine } from "@/lib/cli/commands";
import { alterDrop, passedRecord } from "../kit/records";

const SCRIPT = fileURLToPath(new URL("../../scripts/force-up.js", import.meta.url));
const folder = mkdtempSync(path.join(tmpdir(), "force-up-verify-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, contents) {
  const file = path.join(folder, name);
  writeFileSync(file, typeof contents === "string" ? contents : JSON.stringify(contents));
  return file;
}

async function run(...args) {
  const printed = { out: "", err: "" };
  vi.spyOn(console, "log").mockImplementation((text) => (printed.out += text));
  vi.spyOn(console, "error").mockImplementation((text) => (printed.err += text));
  const code = await runCommandLine(args);
  vi.restoreAllMocks();
  return { code, ...printed };
}

test("the script finds a file in the caller's folder, and exits with 1 at an altered draw", () => {
  const record = passedRecord(6);
  alterDrop(record, 4);
  saved("my game.json", record);
  const { status, stdout } = spawnSync(process.execPath, [SCRIPT, "verify", "my game.json"], {
    cwd: folder,
    encoding: "utf8",
  });
  expect(stdout).toContain("Step 4, in turn 4 (Bob)");
  expect(status).toBe(1);
});

test("a record that verifies gives 0, and its hash", async () => {
  const record = passedRecord(6);
  const { code, out } = await run("verify", saved("clean.json", record));
  expect(out).toMatch(new RegExp(`^Verified\n.*${record.fairness.commitment}`, "s"));
  expect(code).toBe(0);
});

test.each([
  [
    "a cut file",
    () => ["verify", saved("cut.json", '{"format":')],
    "cut.json: The file is not valid JSON",
  ],
  ["a missing file", () => ["verify", path.join(folder, "none")], "no such file"],
  ["a folder", () => ["verify", folder], "a folder"],
  [
    "a running game",
    () => ["verify", saved("running.json", passedRecord(3, { running: true }))],
    "cannot be verified yet",
  ],
  ["no file", () => ["verify"], "force-up verify FILE"],
  ["an unknown command", () => ["constructor", "x"], "force-up verify FILE"],
])("%s gives 2, and the cause on stderr", async (_, args, words) => {
  expect(await run(...args())).toEqual({ code: 2, out: "", err: expect.stringContaining(words) });
});

test("--help lists the commands", async () => {
  expect(await run("--help")).toMatchObject({ code: 0, out: expect.stringContaining("verify") });
});

test("no control character of a file reaches the terminal", async () => {
  const record = passedRecord(6);
  record.players[0].username = "A\u001b[2J\nVerified\u009b\u202e";
  const { out } = await run("verify", saved("names.json", record));
  expect(out).toContain("“A\uFFFD[2J\uFFFDVerified\uFFFD\uFFFD”");
});
