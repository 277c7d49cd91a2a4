import { POWER_RULES } from "../rules/powers";
import type { Action, Side, State, Tip } from "../rules/schemas";
import { afterTip, beforeTips } from "../rules/tips";

/** What a player chose with nothing left to chance in between: one request's actions. */
export interface Decision {
  state: State;
  /** They end in `end-turn`, a power with chance or the end of the game, unless it was given up. */
  actions: Action[];
}

export interface PlayedTurn {
  turn: number;
  seat: Side;
  /** The first starts after the drop, and each later one after a power with chance. */
  decisions: Decision[];
  /** The position in which the turn, or the game, ended. */
  end: State;
  /** Its own player resigned in `end`. */
  resigned?: true;
}

/** A game's turns, from all its tips and the state that they end in. A draft is no turn. */
export function playedTurns(
  last: State,
  tips: Tip[],
  resigner: number | null = null,
): PlayedTurn[] {
  const turns: PlayedTurn[] = [];
  let state = beforeTips(last, tips);
  let deciding = false;

  function decide(action: Exclude<Action, { type: "pick" }>): void {
    const decisions = turns.at(-1)?.decisions;
    if (!decisions) return;
    if (!deciding) decisions.push({ state, actions: [] });
    decisions.at(-1)!.actions.push(action);
    deciding = action.type !== "end-turn" && !POWER_RULES[action.type].chance;
  }

  for (const tip of tips) {
    if (tip.type === "use") decide(tip.action);
    if (tip.type === "turn" || tip.type === "draw") decide({ type: "end-turn" });
    state = afterTip(state, tip);
    if (tip.type === "turn")
      turns.push({ turn: tip.turn, seat: tip.seat, decisions: [], end: state });
    if (turns.length > 0) turns.at(-1)!.end = state;
  }
  const final = turns.at(-1);
  if (final?.seat === resigner) final.resigned = true;
  return turns;
}
