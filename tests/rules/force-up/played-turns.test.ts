import fc from "fast-check";
import { expect, test } from "vitest";
import { playedTurns } from "@/lib/games/force-up/study/turns";
import { anyGamePlan, chooseAction, playOut } from "../../kit/play/generators";
import { playedRecord, storedRecord } from "../../kit/records";

const turnsOf = ({ state, events }) =>
  playedTurns(
    state,
    events.flatMap(({ tips }) => tips),
  );

test("a power with chance splits a turn, and a turn that is given up has no decision", () => {
  const turns = turnsOf(storedRecord("agreed-draw.json"));
  const types = ({ decisions }) => decisions.map(({ actions }) => actions.map(({ type }) => type));
  expect(turns.map(types)).toEqual([
    [["swap-cols", "end-turn"]],
    [["end-turn"]],
    [["end-turn"]],
    [["shuffle-board"], ["swap-rows", "end-turn"]],
    [],
  ]);
});

test("each decision starts in the very position, cooldowns and all, that the rules were in", () => {
  const property = fc.property(anyGamePlan, (plan) => {
    const { choices } = plan;
    const choose = (state, index) => index < choices.length && chooseAction(state, choices[index]);
    const record = playedRecord({ ...plan, choose });
    const steps = playOut(plan).filter(({ action }) => action.type !== "pick");
    const turns = turnsOf(record);
    expect(turns.length).toBe(record.state.turn);
    for (const { turn, seat, decisions, end } of turns) {
      const own = steps.filter(({ before }) => before.turn === turn);
      const opening = own.filter((_, index) => index === 0 || own[index - 1].final);
      expect(decisions.map(({ state }) => state)).toEqual(opening.map(({ before }) => before));
      expect(decisions.flatMap(({ actions }) => actions)).toEqual(own.map(({ action }) => action));
      expect(own.every((step) => step.seat === seat)).toBe(true);
      expect(end).toEqual(turn === turns.length ? record.state : own.at(-1).before);
    }
  });
  fc.assert(property, { seed: 11, numRuns: 40 });
});
