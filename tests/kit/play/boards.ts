import { fairDice } from "@/lib/engine/dice";
import { forceUp } from "@/lib/games/force-up";
import { POWERS } from "@/lib/games/force-up/rules/names";

export const END_TURN = { type: "end-turn" };

/** Rows of block ids, top row first, with a dot for an empty cell. */
export function board(...rows) {
  return rows.map((row) =>
    row
      .split(/ +/)
      .filter(Boolean)
      .map((id) => (id === "." ? 0 : Number(id))),
  );
}

/** The real dice, on the seed that is the number `seed`. */
export function contextOf(seed = 0, nonce = "") {
  return { dice: fairDice(seed.toString(16).padStart(64, "0"), nonce), now: 0 };
}

export function started(settings, context = contextOf()) {
  return forceUp.start(forceUp.schemas.settings.parse(settings), [{}, {}], context).state;
}

/** Seat 0 moved first, both seats hold every power, and the highest block has just dropped. */
export function position(blocks, more = {}) {
  return {
    ...started({ first: 0 }),
    board: blocks,
    turn: Math.max(...blocks.flat()),
    powers: [POWERS, POWERS],
    ...more,
  };
}

export function attempt(state, action, context = contextOf()) {
  return forceUp.apply(state, forceUp.toMove(state)[0], action, context);
}

/** The state after actions that have to be legal, each played by whoever is to move. */
export function after(state, actions, context = contextOf()) {
  return actions.reduce((current, action) => {
    const result = attempt(current, action, context);
    if (!result.ok) throw new Error(`${action.type} was refused: ${result.code}`);
    return result.state;
  }, state);
}

export function cellOf(blocks, id) {
  const row = blocks.findIndex((ids) => ids.includes(id));
  return row === -1 ? null : [row, blocks[row].indexOf(id)];
}
