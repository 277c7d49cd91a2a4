import { describe, expect, test } from "vitest";
import { LEVELS, think } from "@/lib/engine/computer";
import { cityDestroyer as rules } from "@/lib/games/city-destroyer";
import { MONSTERS } from "@/lib/games/city-destroyer/rules/names";
import { ability, after, cityPosition, contextAt, drawingOf, READY } from "../../kit/play/cities";
import solved from "./cases.json";

const LARGE = "2322232 2.23222 2222.32 3221222 22.2223 2322212";
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

const searchIn = (state, level, seed) =>
  rules.computer(rules.view(state, state.mover), state.mover, level, seed);
const choice = (state, level, { seed = 1, nodes = 30_000 } = {}) =>
  think(searchIn(state, level, seed), (used) => used >= nodes);

describe.each(["columns", "rows"])("level 4, with the %s", (axis) => {
  test.each(solved.cases)("picks a winning strike in $city", (one) => {
    for (const seed of SEEDS) {
      const [{ row, col }] = choice(cityPosition(drawingOf(one), { axis }), 4, { seed });
      expect(one[axis]).toContainEqual([row, col]);
    }
  });
});

test.each(LEVELS)("level %i makes one legal move at a time, and uses every ability", (level) => {
  MONSTERS.forEach((monster, index) => {
    const choices = [{ monster }, { monster: MONSTERS.at(index - 1) }];
    let { state } = rules.start({ level: 10 }, choices, contextAt());
    while (state.winner === null) {
      // Every other move is the search's first answer.
      const actions = choice(state, level, { seed: index, nodes: (state.turn % 2) * 1500 });
      expect(actions).toHaveLength(1);
      expect(rules.legalActions(state, state.mover)).toContainEqual(actions[0]);
      state = after(state, actions[0]);
    }
    expect(state.used[0] > 0, monster).toBe(monster !== "destroyer");
  });
});

test.each(LEVELS)("level %i's move depends on the seed and the nodes alone", (level) => {
  const state = cityPosition("1221 2.12 1121 21.1", { monsters: ["explosion", "plague"] });
  const moves = () => SEEDS.map((seed) => choice(state, level, { seed, nodes: 3000 }));
  expect(moves()).toEqual(moves());
});

test.each([LARGE, "11111 11211 11111 12121 11111"])("level 4's steps are small in %s", (city) => {
  const search = searchIn(cityPosition(city, { monsters: ["duplicator", "ghost-town"] }), 4, 1);
  const steps = Array.from({ length: 50 }, () => search.step());
  expect(Math.min(...steps)).toBeGreaterThan(0);
  expect(Math.max(...steps)).toBeLessThan(1000);
});

test("under a time limit it says that it is ready, and then plays at level 1", () => {
  const limited = after(cityPosition(LARGE, { monsters: ["time-warp"] }), ability(0, 0));
  expect(choice(limited, 4)).toEqual([READY]);
  const moves = (level) => SEEDS.map((seed) => choice(after(limited, READY), level, { seed }));
  expect(moves(4)).toEqual(moves(1));
});
