import { expect, test } from "vitest";
import { fallingBlocks as rules } from "@/lib/games/falling-blocks";
import { dueAt } from "@/lib/games/falling-blocks/rules/referee";
import { finish, START } from "../../kit/play/blocks";

const MINUTE = 60_000;
const nothing = [null, null];
const duel = { pieceSeed: 1, startedAt: [0, null], runs: nothing, wells: nothing };

test("an outage makes a running run due later, and not one that starts afterwards", () => {
  const later = rules.postpone(duel, 120 * MINUTE);
  expect(rules.timer(later).at).toBe(130 * MINUTE);
  expect(dueAt(rules.view(later, 0), 0)).toBe(130 * MINUTE);
  expect(rules.view(later, 1)).toEqual(rules.view({ ...duel, startedAt: nothing }, 1));
  const both = rules.apply(later, 1, START, { now: 121 * MINUTE }).state;
  expect(dueAt(both, 1)).toBe(131 * MINUTE);
});

test("what was played during an outage is not ahead of the clock", () => {
  const log = finish({ inputs: [], ticks: 10_800 });
  expect(rules.apply(rules.postpone(duel, 3 * MINUTE), 0, log, { now: 3 * MINUTE }).ok).toBe(true);
});

test("postponements add up, are stored, and leave a game without a timer alone", () => {
  const twice = rules.postpone(rules.postpone(duel, 5), 7);
  expect(twice).toEqual(rules.postpone(duel, 12));
  expect(rules.load(JSON.parse(JSON.stringify(twice)), rules.version)).toEqual(twice);
  const solo = { pieceSeed: 1, startedAt: [0], runs: [null], wells: [null] };
  expect(rules.postpone(solo, 5)).toEqual(solo);
});
