import fc from "fast-check";
import { forceUp } from "@/lib/games/force-up";
import { legalUses } from "@/lib/games/force-up/rules/legal";
import { POWERS, PRESET_NAMES } from "@/lib/games/force-up/rules/names";
import { turnsToWait } from "@/lib/games/force-up/rules/state";
import { contextOf, END_TURN } from "./boards";

const lines = fc
  .integer({ min: 3, max: 9 })
  .chain((board) =>
    fc.tuple(fc.constant(board), fc.integer({ min: 1, max: Math.ceil(board / 2) })),
  );

const sizes = fc
  .tuple(lines, lines)
  .map(([rows, cols]) => ({
    board: { rows: rows[0], cols: cols[0] },
    win: { rows: rows[1], cols: cols[1] },
  }))
  .filter(({ win }) => win.rows * win.cols > 1);

const powers = fc
  .tuple(
    fc.shuffledSubarray([...POWERS], { minLength: POWERS.length }),
    fc.integer({ min: 3, max: 10 }),
    fc.boolean(),
  )
  .map(([pool, each, draft]) =>
    draft ? { draft: each } : { powers: [pool.slice(0, each), pool.slice(each, 2 * each)] },
  );

const terms = fc.oneof(
  { weight: 1, arbitrary: fc.record({ preset: fc.constantFrom(...PRESET_NAMES) }) },
  { weight: 6, arbitrary: fc.tuple(sizes, powers).map(([size, sets]) => ({ ...size, ...sets })) },
);

export const anySettings = fc
  .tuple(terms, fc.constantFrom(0, 1, "random"))
  .map(([settings, first]) => ({ ...settings, first }));

/** A game for `playOut`. Each of `choices` picks one action, so a failure shrinks to a short game. */
export const anyGamePlan = fc.record({
  settings: anySettings,
  seed: fc.nat(),
  choices: fc.array(fc.noBias(fc.nat()), { maxLength: 150, size: "max" }),
});

/** Two times in five it ends the turn, so that boards fill. Otherwise it tries one of the powers. */
export function chooseAction(state, choice) {
  const [seat] = forceUp.toMove(state);
  const oneOf = (items, shift) => items[(choice >> shift) % items.length];
  if (state.turn === 0) return oneOf(forceUp.legalActions(state, seat), 0);
  const ready = state.powers[seat].filter((power) => turnsToWait(state, power) === 0);
  if (choice % 5 < 2 || ready.length === 0) return END_TURN;
  return oneOf(legalUses(state, oneOf(ready, 3)), 12) ?? END_TURN;
}

/** Every step of a planned game. States are frozen, so rules that change one in place throw. */
export function playOut({ settings, seed, choices }) {
  const context = contextOf(seed);
  let { state } = forceUp.start(frozen(structuredClone(settings)), [{}, {}], context);
  const steps = [];
  for (const choice of choices) {
    const [seat] = forceUp.toMove(frozen(state));
    if (seat === undefined) break;
    const action = frozen(chooseAction(state, choice));
    const result = forceUp.apply(state, seat, action, context);
    if (!result.ok) throw new Error(`The legal action ${action.type} was refused: ${result.code}`);
    steps.push({ before: state, seat, action, context, ...result });
    state = result.state;
  }
  return steps;
}

function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}
