import type { Messages } from "next-intl";
import type { Power } from "@/lib/games/force-up/rules/names";
import type { Action, PowerAction, State } from "@/lib/games/force-up/rules/schemas";
import { sketch } from "../board/sketch";

type Texts = Messages["force-up"]["lesson"];
export type Instruction = keyof Texts["say"];

/** Something to play, and the words that ask for it. */
export interface Task<Asked extends Action = Action> {
  action: Asked;
  say: Instruction;
}

export interface LessonStep {
  name: keyof Texts["steps"];
  /** The learner is seat 0, and their block has just dropped. */
  start: State;
  /** To win in this turn; or to be the winner, or not the loser, once the opponent has passed. */
  goal: "win" | "win-next-turn" | "survive";
  /** What the dice give, in order. */
  draws: number[];
  /** A power to try first, for the sake of undoing it. */
  detour?: Task<PowerAction>;
  /** The way that is taught, up to End turn. Any other way to the goal counts too. */
  tasks: Task[];
}

const OWN: Power[] = ["rotate-cw", "swap-cols", "pull-out-bottom", "shuffle-row"];
const OPPONENTS: Power[] = ["control-own", "rotate-180", "pull-up-left", "shuffle-board"];

/** The panels fill up as the lesson goes on, so there is one new power at a time. */
function withPowers(count: number, rows: string[]): State {
  return sketch(rows, {
    powers: [OWN.slice(0, count), OPPONENTS.slice(0, count)],
    powersEach: OWN.length,
    win: { rows: 2, cols: 2 },
  });
}

function resting(state: State, powers: Power[]): State {
  return { ...state, readyOn: Object.fromEntries(powers.map((power) => [power, state.turn + 4])) };
}

const END_TURN: Action = { type: "end-turn" };
const CLAIM: Task = { action: END_TURN, say: "claim" };

// prettier-ignore
export const STEPS: LessonStep[] = [
  {
    name: "drop",
    start: withPowers(0, [
      ". . . .",
      ". . . .",
      ". A . .",
      "s a a S",
    ]),
    goal: "win-next-turn",
    draws: [0, 2],
    tasks: [{ action: END_TURN, say: "pass" }],
  },
  {
    name: "gravity",
    start: withPowers(1, [
      ". . . .",
      "S . . .",
      "a A . .",
      "s s a a",
    ]),
    goal: "win",
    draws: [3],
    tasks: [{ action: { type: "rotate-cw" }, say: "rotate" }, CLAIM],
  },
  {
    name: "aim",
    start: withPowers(2, [
      ". . . .",
      ". . . .",
      "a S . A",
      "a s s a",
    ]),
    goal: "win",
    draws: [0],
    tasks: [{ action: { type: "swap-cols", cols: [1, 3] }, say: "swap" }, CLAIM],
  },
  {
    name: "combine",
    start: withPowers(3, [
      ". . . .",
      ". . . A",
      "a S . a",
      "a s s s",
    ]),
    goal: "win",
    draws: [0],
    detour: { action: { type: "rotate-cw" }, say: "experiment" },
    tasks: [
      { action: { type: "pull-out-bottom", col: 3 }, say: "firstOfTwo" },
      { action: { type: "swap-cols", cols: [1, 3] }, say: "secondOfTwo" },
      CLAIM,
    ],
  },
  {
    name: "defend",
    start: {
      ...resting(withPowers(3, [
        ". . . .",
        ". . A .",
        "s . a s",
        "s S a s",
      ]), ["control-own"]),
      control: [null, 1],
    },
    goal: "survive",
    draws: [3],
    tasks: [
      { action: { type: "pull-out-bottom", col: 1 }, say: "stop" },
      { action: END_TURN, say: "safe" },
    ],
  },
  {
    name: "chance",
    start: resting(withPowers(4, [
      ". . . .",
      "s . . .",
      "a . A .",
      "a s a S",
    ]), ["swap-cols", "pull-out-bottom"]),
    goal: "win",
    draws: [2, 0, 0],
    tasks: [
      { action: { type: "shuffle-row", row: 3 }, say: "gamble" },
      { action: { type: "rotate-cw" }, say: "carryOn" },
      CLAIM,
    ],
  },
];
