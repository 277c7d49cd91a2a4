import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { recordShape } from "@/lib/api/shapes";
import { rulesOf } from "@/lib/games/registry";
import { replay } from "../kit/replay";

const FOLDER = new URL("../records/", import.meta.url);
const FILES = readdirSync(FOLDER).filter((file) => file.endsWith(".json"));
const read = (file) => JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"));

test.each(FILES)("%s replays from its seed to the stored state and outcome", (file) => {
  const record = recordShape.parse(read(file));
  const state = rulesOf(record.kind).load(record.state, record.rulesVersion);
  expect(replay(record)).toEqual({ state, outcome: record.outcome });
});

test("the records cover every way in which a game ends", () => {
  const reasons = new Set(FILES.map((file) => read(file).outcome.reason));
  expect(reasons).toEqual(new Set(["rectangle", "full-board", "resignation", "agreement"]));
});

test("a record with another seed or nonce does not replay", () => {
  const record = read("standard-preset.json");
  const forged = (change) => ({ ...record, fairness: { ...record.fairness, ...change } });
  expect(() => replay(forged({ seed: "0".repeat(64) }))).toThrow("not the promised one");
  expect(() => replay(forged({ nonce: "another" }))).toThrow("plays out differently");
});
