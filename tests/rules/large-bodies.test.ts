import { expect, test, vi } from "vitest";
import { readJson } from "@/lib/platform/http/body";

const waits = vi.hoisted(() => []);
vi.mock("node:timers/promises", () => ({ setTimeout: async (ms) => waits.push(ms) }));
vi.mock("@/lib/platform/config", () => ({ config: () => ({ rateLimits: true }) }));
vi.spyOn(performance, "now").mockReturnValue(0);

const read = (text, address) => readJson(Buffer.from(text), 1024, address);
const ofSize = (kilobytes) => "1".padEnd(kilobytes * 1024);

test("an address's large bodies are spaced out, and refused once they would wait too long", async () => {
  for (let sent = 0; sent < 6; sent++) expect((await read(ofSize(1024), "one")).json).toBe(1);
  expect(waits.splice(0)).toEqual([2000, 4000, 6000, 8000, 10_000]);
  expect(await read(ofSize(1024), "one")).toMatchObject({ problem: "rate-limited" });

  expect((await read(ofSize(15), "one")).json).toBe(1);
  expect((await read(ofSize(1024), "another")).json).toBe(1);
  expect(waits).toEqual([]);
});

test.each([
  ["deep", "[".repeat(200_000) + "]".repeat(200_000)],
  ["wide", JSON.stringify(Array(200_000).fill({}))],
])("JSON that is too %s is refused unparsed", async (address, text) => {
  expect((await read(text, address)).faults).toMatchObject([{ code: "too-many-parts" }]);
});

test("brackets in a text are no parts of the JSON", async () => {
  const text = `\\"${"[".repeat(200_000)}`;
  expect((await read(JSON.stringify(text), "writer")).json).toBe(text);
});
