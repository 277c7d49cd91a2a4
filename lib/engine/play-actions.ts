import type { Context, GameTypes, Rules, Seat } from "./game";

/** One action that was played, with what it moved. */
export interface Step<T extends GameTypes = GameTypes> {
  action: T["action"];
  tips: T["tip"][];
}

export interface RefusedAction {
  index: number;
  code: string;
}

export type Played<T extends GameTypes> =
  | { ok: true; state: T["state"]; steps: Step<T>[]; refused: RefusedAction | null }
  | { ok: false; refused: RefusedAction };

/**
 * Plays one request's actions. A refusal rejects them all, unless one of them was final: taking
 * that back would show the player a roll for free, so what was played until then is kept.
 */
export function playActions<T extends GameTypes>(
  rules: Pick<Rules<T>, "apply" | "outcome">,
  from: T["state"],
  seat: Seat,
  actions: T["action"][],
  context: Context,
): Played<T> {
  const steps: Step<T>[] = [];
  let state = from;
  let final = false;
  for (const [index, action] of actions.entries()) {
    const result = rules.apply(state, seat, action, context);
    if (!result.ok) {
      const refused = { index, code: result.code };
      return final ? { ok: true, state, steps, refused } : { ok: false, refused };
    }
    state = result.state;
    final ||= result.final;
    steps.push({ action, tips: result.tips });
    if (rules.outcome(state)) break;
  }
  return { ok: true, state, steps, refused: null };
}
