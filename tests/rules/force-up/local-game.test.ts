import fc from "fast-check";
import { expect, test } from "vitest";
import { localForceUp } from "@/app/(games)/(force-up)/local/game";
import { afterResigning, recordOfKeptGame } from "@/app/_ui/session/local/kept-game";
import { forceUp } from "@/lib/games/force-up";
import { recordShape } from "@/lib/service/api/shapes";
import { anyGamePlan, chooseAction } from "../../kit/play/generators";
import { afterActions, newLocalGame } from "../../kit/play/local-game";
import { replay } from "../../kit/play/replay";

const NOW = new Date("2026-01-01T12:00:00Z");
const NAMES = ["Amber", "Computer"];

const { isUnderWay } = localForceUp;
const isLocalGame = (stored) => localForceUp.parse(stored) !== null;
const asStored = (game) => JSON.parse(JSON.stringify(game));

function begin(settings, computer, seed = 0) {
  const terms = { settings, colors: ["amber", "sky"], computer };
  return newLocalGame(terms, seed.toString(16).padStart(64, "0"), NOW);
}

test("any game in the browser can be read back, and gives a record that replays", () => {
  const opponents = fc.constantFrom(undefined, 1, 4);
  const property = fc.property(anyGamePlan, opponents, ({ settings, seed, choices }, computer) => {
    let game = begin(settings, computer, seed);
    for (const choice of choices) {
      if (isUnderWay(game)) game = afterActions(game, [chooseAction(game.state, choice)], NOW);
    }
    game = asStored(isUnderWay(game) ? afterResigning(game, 0, NOW) : game);
    expect(isLocalGame(game)).toBe(true);

    const record = recordOfKeptGame(localForceUp, game, NAMES);
    recordShape.parse(record);
    expect(record.players.map((player) => player.computer)).toEqual([undefined, computer]);
    expect(record.rulesVersion).toBe(forceUp.version);
    expect(replay(record)).toEqual({ state: record.state, outcome: record.outcome });
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("the record of a running game does not give away the seed", () => {
  const game = begin({}, 1, 0xabcdef);
  const record = recordOfKeptGame(localForceUp, game, NAMES);
  expect(record.status).toBe("active");
  expect(JSON.stringify(record)).not.toContain(game.seed);
});

test("a game that was stored without a log goes on, and has no record", () => {
  const { seed, settings, state, version, tips } = begin({});
  const stored = { seed, settings, state, version, tips };
  expect(isLocalGame(stored)).toBe(true);
  const next = afterActions(stored, [{ type: "end-turn" }], NOW);
  expect(next).toMatchObject({ version: 2, state: { turn: 2 } });
  expect(recordOfKeptGame(localForceUp, next, NAMES)).toBeNull();
});

test.each([
  ["a short seed", (game) => (game.seed = "abc")],
  ["no state", (game) => delete game.state],
  ["a ragged board", (game) => game.state.board[1].pop()],
  ["an unknown power", (game) => game.state.powers[0].push("fly")],
  ["an unknown level", (game) => (game.computer = 5)],
  ["half of a custom set-up", (game) => (game.settings = { draft: 3 })],
  ["a drop to nowhere", (game) => delete game.tips[1].to],
  ["a log that is no list", (game) => (game.events = {})],
])("a stored game with %s is not read", (_, damage) => {
  const game = asStored(begin({}, 1));
  damage(game);
  expect(isLocalGame(game)).toBe(false);
});
