import fc from "fast-check";
import { expect, test } from "vitest";
import { forceUp } from "@/lib/games/force-up";
import { endTurn } from "@/lib/games/force-up/computer/core/falling";
import {
  actionOf,
  listMoves,
  MAX_MOVES,
  moveOf,
  play,
} from "@/lib/games/force-up/computer/core/moves";
import { Position } from "@/lib/games/force-up/computer/core/position";
import { DRAWN, LOST, OPEN, WON } from "@/lib/games/force-up/computer/core/rectangles";
import { POWERS } from "@/lib/games/force-up/rules/names";
import { moverOf } from "@/lib/games/force-up/rules/state";
import { anyGamePlan, playOut } from "../../kit/play/generators";

const RUNS = { seed: 4, numRuns: 250 };

const shown = (position) => ({
  ...position,
  columns: [...position.columns.subarray(0, position.cols)],
});
const sorted = (actions) => actions.map((action) => JSON.stringify(action)).sort();

function verdictOf(state) {
  if (!state.result) return OPEN;
  if (state.result.winner === null) return DRAWN;
  return state.result.winner === moverOf(state) ? WON : LOST;
}

test("on the same dice, the search core plays whole games just as the plain rules do", () => {
  const moves = new Int32Array(MAX_MOVES);
  const seen = { actions: new Set(), sizes: new Set(), verdicts: new Set() };
  fc.assert(
    fc.property(anyGamePlan, (plan) => {
      const steps = playOut(plan).filter(({ before }) => before.turn > 0);
      if (steps.length === 0) return;
      // It is set up once, so whatever it gets wrong stays wrong.
      const position = Position.of(steps[0].before);
      for (const { before, seat, action, context, state } of steps) {
        const listed = [...moves.subarray(0, listMoves(position, position.ready(), moves))];
        expect(sorted(listed.map((move) => actionOf(position, move)))).toEqual(
          sorted(forceUp.legalActions(before, seat).slice(0, -1)),
        );
        const verdict =
          action.type === "end-turn"
            ? endTurn(position, { draw: context.dice(before.turn + 1, "drop") })
            : play(position, moveOf(position, action), {
                draw: context.dice(before.turn, action.type),
              });
        expect(verdict).toBe(verdictOf(state));
        expect(shown(position)).toEqual(shown(Position.of(state)));
        seen.actions.add(action.type);
        seen.sizes.add(`${position.rows}×${position.cols}`);
        seen.verdicts.add(verdict);
      }
    }),
    RUNS,
  );
  expect(seen.actions).toEqual(new Set([...POWERS, "end-turn"]));
  expect(seen.sizes.size).toBe(7 * 7);
  expect(seen.verdicts).toEqual(new Set([OPEN, WON, LOST, DRAWN]));
});
