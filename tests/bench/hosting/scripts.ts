// The turns of a game are worked out beforehand from its seed, so that the load costs no rules, and
// so that both servers can be sent the very same game.
import { fairDice } from "@/lib/engine/dice";
import { playActions } from "@/lib/engine/play-actions";
import { forceUp } from "@/lib/games/force-up";
import { actionOf, listMoves, MAX_MOVES } from "@/lib/games/force-up/computer/core/moves";
import { Position } from "@/lib/games/force-up/computer/core/position";
import { QuickDice } from "@/lib/games/force-up/computer/core/quick-dice";
import { PRESETS } from "@/lib/games/force-up/rules/presets";
import { END_TURN } from "../../kit/play/boards";

const { firstMover, secondMover } = PRESETS.epic;

/** All twenty powers, and a rectangle so large that the game lasts. */
export function lastingGame(lines) {
  const side = Math.ceil(lines / 2);
  return {
    board: { rows: lines, cols: lines },
    win: { rows: side, cols: side },
    powers: [firstMover, secondMover],
    first: 0,
  };
}

/** Each turn is one power, chosen at random among those that are ready, and `end-turn`. */
export function scriptOf({ settings, seed, nonce }, turns) {
  const context = { dice: fairDice(seed, nonce), now: 0 };
  const dice = new QuickDice(parseInt(seed.slice(0, 7), 16));
  const moves = new Int32Array(MAX_MOVES);
  let { state } = forceUp.start(settings, [{}, {}], context);
  const script = [];
  while (script.length < turns) {
    const position = Position.of(state);
    const count = listMoves(position, (1 << dice.draw(20)) & position.ready(), moves);
    if (count === 0) continue;
    const actions = [actionOf(position, moves[dice.draw(count)]), END_TURN];
    const played = playActions(forceUp, state, position.mover, actions, context);
    if (played.state.result) throw new Error("A game ended early. Run the benchmark again.");
    script.push(actions);
    state = played.state;
  }
  return { script, finalState: state };
}
