import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LEVELS, shareOfTurn, think } from "@/lib/engine/computer";
import { playActions } from "@/lib/engine/play-actions";
import { forceUp } from "@/lib/games/force-up";
import { FEATURE_COUNT } from "@/lib/games/force-up/computer/features";
import { HIDDEN_UNITS, weights } from "@/lib/games/force-up/computer/network";
import { POWERS } from "@/lib/games/force-up/rules/names";
import { PUZZLES } from "@/lib/games/force-up/study/puzzles";
import { after, board, contextOf, position, started } from "../../kit/play/boards";
import { anySettings } from "../../kit/play/generators";
import { computerPlayer, playMatch } from "../../kit/play/match";

const choice = (state, level, nodes, seed = 1) =>
  think(forceUp.computer(state, forceUp.toMove(state)[0], level, seed), (used) => used >= nodes);

test("the stored weights fit the network", () => {
  expect(weights.length).toBe((FEATURE_COUNT + 1) * HIDDEN_UNITS);
});

test("however many searches chance splits a turn into, they stay within its budget", () => {
  const shares = Array.from({ length: 11 }, (_, earlier) => shareOfTurn(earlier));
  expect(shares.reduce((sum, share) => sum + share)).toBeLessThanOrEqual(1);
});

test.each(LEVELS)(
  "level %i drafts and plays legal games to the end, with all twenty powers",
  (level) => {
    const used = new Set();
    fc.assert(
      fc.property(anySettings, fc.nat(), (settings, seed) => {
        const context = contextOf(seed);
        let state = started(settings, context);
        for (let request = 0; !state.result; request++) {
          const actions = choice(state, level, 2000, seed + request);
          const played = playActions(forceUp, state, forceUp.toMove(state)[0], actions, context);
          expect(played.refused).toBeNull();
          expect(played.steps).toHaveLength(actions.length);
          actions.forEach(({ type }) => used.add(type));
          state = played.state;
        }
      }),
      { seed: 7, numRuns: 60 },
    );
    expect(used).toEqual(new Set([...POWERS, "pick", "end-turn"]));
  },
);

test("the same view, seed and budget give the same move, even when searches take turns", () => {
  const states = [11, 14].map((index) => ({
    ...PUZZLES[index].state,
    powers: [
      ["swap-cols", "shuffle-row", "control-own"],
      ["rotate-cw", "swap-rows", "shuffle-board"],
    ],
  }));
  const searches = states.map((state) => forceUp.computer(state, 0, 4, 9));
  const alone = states.map((state) => forceUp.computer(state, 0, 4, 9));
  const traceOf = (search) => [search.step(), search.best()];
  const steps = Array.from({ length: 150 });
  const interleaved = steps.map(() => searches.map(traceOf));
  alone.forEach((search, index) => {
    expect(steps.map(() => traceOf(search))).toEqual(interleaved.map((pair) => pair[index]));
  });
});

test.each([2, 3])("level %i beats the level below", async (level) => {
  const match = await playMatch(
    { preset: "standard" },
    computerPlayer(level, {}),
    computerPlayer(level - 1, {}),
    100,
  );
  expect(match.score - match.margin).toBeGreaterThan(0.5);
});

describe("level 4", () => {
  test("finds wins of up to three powers", () => {
    for (const { state } of PUZZLES.slice(0, 30)) {
      expect(after(state, choice(state, 4, 1e6)).result?.winner).toBe(0);
    }
  });

  test("steers an intervene with a control, for a win that needs no luck", () => {
    const state = position(board(". . . .", ". . . .", "1 . . .", "3 5 2 7"), {
      powers: [
        ["control-own", "intervene-own", "shuffle-board"],
        ["rotate-cw", "rotate-ccw", "rotate-180"],
      ],
    });
    expect(choice(state, 4, 1000)).toEqual([
      { type: "control-own", col: 1 },
      { type: "intervene-own" },
    ]);
  });

  test("stops a win that the opponent's next turn would bring", () => {
    // Swapping columns B and C would give seat 1 a square, whatever falls.
    const state = position(board(". . . . .", ". . . . .", ". . . . .", "2 1 6 . .", "4 3 8 7 9"), {
      powers: [
        ["pull-out-bottom", "pull-out-top", "control-own"],
        ["swap-cols", "pull-out-left", "pull-out-right"],
      ],
    });
    const [first] = choice(state, 4, 50_000).filter(({ type }) => type === "pull-out-bottom");
    expect([0, 2]).toContain(first.col);
  });

  test("gambles when nothing else can save it", () => {
    const state = position(board(". . . . .", ". . . . .", ". . . . .", "2 1 6 . .", "4 3 8 7 9"), {
      powers: [
        ["shuffle-board", "pull-out-top", "control-own"],
        ["swap-cols", "pull-out-left", "pull-out-right"],
      ],
    });
    expect(choice(state, 4, 50_000).at(-1)).toEqual({ type: "shuffle-board" });
  });

  test("thinks in small steps, even on the largest board with every power ready", () => {
    const sure = POWERS.filter((power) => /rotate|pull|swap/.test(power));
    const settings = {
      board: { rows: 9, cols: 9 },
      win: { rows: 4, cols: 4 },
      first: 0,
      powers: [sure.slice(1), POWERS.filter((power) => !sure.slice(1).includes(power))],
    };
    const state = after(started(settings), Array(60).fill({ type: "end-turn" }));
    const search = forceUp.computer(state, 0, 4, 1);
    const steps = Array.from({ length: 60 }, () => search.step());
    expect(Math.min(...steps)).toBeGreaterThan(0);
    expect(Math.max(...steps)).toBeLessThan(100_000);
  });
});
