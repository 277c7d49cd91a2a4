import { legalActions, preview } from "../../../lib/games/force-up/rules/legal";
import { moverOf } from "../../../lib/games/force-up/rules/state";

/** Powers without chance that end the game this turn, in anyone's favour; or null if none do. */
export function endingLine(state) {
  for (const action of legalActions(state, moverOf(state))) {
    const result = preview(state, action);
    if (action.type === "end-turn" || result.final) continue;
    const rest = result.state.result ? [] : endingLine(result.state);
    if (rest) return [action, ...rest];
  }
  return null;
}
