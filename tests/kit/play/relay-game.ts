import { z } from "zod";

const PASS = { type: "pass" };

/** The plainest game for any number of seats: each in turn rolls at will, and passes on. */
export const relay = {
  kind: "relay",
  version: 1,
  schemas: {
    settings: z.object({}),
    choice: z.object({}),
    action: z.object({ type: z.enum(["roll", "pass"]) }),
  },
  seatCount: () => ({ min: 2, max: 6 }),
  takeSeat: () => ({ ok: true, choice: {} }),
  start: (_, choices) => ({ state: { turn: 0, seats: choices.length, secret: 7 }, tips: [] }),
  load: (stored) => stored,
  apply: (state, _, { type }) => ({
    ok: true,
    state: { ...state, turn: state.turn + (type === "pass" ? 1 : 0) },
    tips: [],
    final: true,
  }),
  endsRequest: ({ type }) => type === "pass",
  legalActions: () => [{ type: "roll" }, PASS],
  toMove: ({ turn, seats }) => [turn % seats],
  turn: ({ turn }) => turn,
  outcome: () => null,
  view: ({ turn }, viewer) => ({ turn, viewer }),
  viewAction: (action) => action,
  viewTip: (tip) => tip,
  computer: () => ({ step: () => 0, best: () => [PASS] }),
};
