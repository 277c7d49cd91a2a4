import { condition, flag, number, optional } from "./parameters";
import type { Parameters, Use, Values } from "./parameters";
import type { Move } from "./schemas";
import type { Table } from "./table";

export const CATEGORIES = ["computer", "player", "condition"] as const;
export type Category = (typeof CATEGORIES)[number];

interface Common<Each extends Parameters> {
  name: string;
  parameters: Each;
  /** What this rule makes a player want. The computer adds these up to judge a position. */
  appeal?(table: Table, values: Values<Each>, player: number): number;
}

interface ComputerAction<Each extends Parameters> extends Common<Each> {
  run(table: Table, values: Values<Each>): void;
}

interface Condition<Each extends Parameters> extends Common<Each> {
  holds(table: Table, values: Values<Each>): boolean;
}

/** How the table offers an action. Each text is a group's tag. */
export interface Gesture {
  /** The move's `cards` are chosen from these, in this order. */
  from?: string[];
  /** Tapping this group, or dragging cards there, plays it. */
  onto?: string;
}

/** `candidates` and `refusal` only ever get the table as the player sees it. */
interface PlayerAction<Each extends Parameters> extends Common<Each> {
  gesture(values: Values<Each>): Gesture;
  /** Moves worth trying. Those that are refused are dropped. */
  candidates(table: Table, values: Values<Each>): Move[];
  refusal(table: Table, values: Values<Each>, move: Move): string | null;
  play(table: Table, values: Values<Each>, move: Move): void;
}

/** Every player action has these. `when` is tested before it, and `must` after it. */
const PLAYER_PARAMETERS = {
  ends: flag,
  times: optional(number(1, 100)),
  when: optional(condition),
  must: optional(condition),
};
export type PlayerUse = Use & Partial<Values<typeof PLAYER_PARAMETERS>>;

export interface RuleOf {
  computer: ComputerAction<Parameters> & { category: "computer" };
  player: PlayerAction<Parameters> & { category: "player" };
  condition: Condition<Parameters> & { category: "condition" };
}
export type Rule = RuleOf[Category];

export function computerAction<Each extends Parameters>(rule: ComputerAction<Each>): Rule {
  return { ...rule, category: "computer" } as Rule;
}

export function playerAction<Each extends Parameters>(rule: PlayerAction<Each>): Rule {
  const parameters = { ...rule.parameters, ...PLAYER_PARAMETERS };
  return { ...rule, parameters, category: "player" } as Rule;
}

export function conditionRule<Each extends Parameters>(rule: Condition<Each>): Rule {
  return { ...rule, category: "condition" } as Rule;
}
