import fc from "fast-check";
import { expect, test } from "vitest";
import { cityDestroyer as rules } from "@/lib/games/city-destroyer";
import { CAMPAIGN_LENGTH } from "@/lib/games/city-destroyer/rules/campaign";
import { buildingsOf } from "@/lib/games/city-destroyer/rules/city";
import { LAYOUTS, MONSTERS } from "@/lib/games/city-destroyer/rules/names";
import { MOST_LINES, ruinsOf } from "@/lib/games/city-destroyer/rules/state";
import { afterTip } from "@/lib/games/city-destroyer/rules/tips";
import { contextAt } from "../../kit/play/cities";

const hitsIn = ({ city }) => city.flat().reduce((sum, hits) => sum + hits, 0);
const monster = fc.constantFrom(...MONSTERS);
const settings = fc.oneof(
  fc.record({ layout: fc.constantFrom(...LAYOUTS) }),
  fc.record({ level: fc.integer({ min: 1, max: CAMPAIGN_LENGTH }) }),
);

function* randomGame(chosen, monsters, seed) {
  const context = contextAt(0, seed);
  const draw = context.dice(0, "the players");
  const choices = monsters.map((monster) => ({ monster }));
  let step = rules.start(chosen, choices, context);
  yield step;
  while (!rules.outcome(step.state)) {
    const { state } = step;
    const legal = rules.legalActions(state, state.mover);
    yield (step = rules.apply(state, state.mover, legal[draw(legal.length)], context));
  }
}

test("every game ends with the city flat, and its tips lead to each position", () => {
  const playOut = (chosen, monsters, seed) => {
    let [ruins, state, turnsLeft] = [];
    for (const step of randomGame(chosen, monsters, seed)) {
      // Every move takes a hit off, but for four earthquakes that add two to each lot of a line.
      turnsLeft ??= hitsIn(step.state) + 4 * (2 * MOST_LINES + 1);
      ({ state } = step);
      expect(state.turn).toBeLessThanOrEqual(turnsLeft);
      expect(rules.load(state, rules.version)).toEqual(state);
      ruins = step.tips.reduce(afterTip, ruins);
      expect({ ...ruinsOf(ruins), decaying: null }).toEqual({ ...ruinsOf(state), decaying: null });
    }
    expect(hitsIn(state)).toBe(0);
    expect(state.felled[0] + state.felled[1]).toBe(buildingsOf(state.materials).length);
  };
  fc.assert(fc.property(settings, fc.tuple(monster, monster), fc.nat(), playOut), {
    seed: 1,
    numRuns: 100,
  });
});

test.each([
  ["easy", 5, 13],
  ["medium", 6, 31],
  ["hard", 6, 35],
  ["extreme", 7, 58],
])("%s is %i lots square, four fifths built, and lasts about %i moves", (layout, side, moves) => {
  const games = Array.from({ length: 100 }, (_, seed) => [
    ...randomGame({ layout }, ["destroyer", "destroyer"], seed),
  ]);
  const { city } = games[0][0].state;
  expect([city.length, city[0].length]).toEqual([side, side]);
  expect(buildingsOf(city).length / side ** 2).toBeCloseTo(0.8, 1);
  const mean = games.reduce((sum, steps) => sum + steps.length - 1, 0) / games.length;
  expect(Math.abs(mean / moves - 1), `${mean} moves`).toBeLessThan(0.1);
});
