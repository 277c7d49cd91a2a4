// boardgame.io's MCTSBot at Force Up. It gets the search core's rules, which are the fastest there
// are, so that it spends its time in its own search.
import { endTurn } from "@/lib/games/force-up/computer/core/falling";
import { actionOf, listMoves, MAX_MOVES, play } from "@/lib/games/force-up/computer/core/moves";
import { Position } from "@/lib/games/force-up/computer/core/position";
import { QuickDice } from "@/lib/games/force-up/computer/core/quick-dice";
import { DRAWN, OPEN, WON } from "@/lib/games/force-up/computer/core/rectangles";
import { InitializeGame, MCTSBot } from "./peer";

const END_TURN = -1;
/** Long enough for every playout to reach the end of its game. */
const PLAYOUT_DEPTH = 1000;

/** Searches for `ms`, and returns the action that it chose and how many moves it simulated. */
export async function mctsSearch(state, seed, ms) {
  const root = Position.of(state);
  const dice = new QuickDice(seed);
  const moves = new Int32Array(MAX_MOVES);
  let simulated = 0;

  const game = {
    seed,
    disableUndo: true,
    setup: () => ({ position: root, verdict: OPEN }),
    turn: { order: { first: () => root.mover, next: ({ ctx }) => 1 - ctx.playOrderPos } },
    moves: {
      play({ G, events }, move) {
        simulated++;
        const position = new Position().copy(G.position);
        const verdict = move === END_TURN ? endTurn(position, dice) : play(position, move, dice);
        if (move === END_TURN) events.endTurn();
        return { position, verdict };
      },
    },
    endIf({ G: { position, verdict } }) {
      if (verdict === OPEN) return undefined;
      if (verdict === DRAWN) return { draw: true };
      return { winner: String(verdict === WON ? position.mover : 1 - position.mover) };
    },
  };

  function enumerate({ position, verdict }) {
    if (verdict !== OPEN) return [];
    const uses = moves.subarray(0, listMoves(position, position.ready(), moves));
    return [...uses, END_TURN].map((move) => ({ move: "play", args: [move] }));
  }

  // The bot knows iterations and no clock, so its counter is run out when the time is up. It says
  // so only every 25 iterations, and keeps whatever time it takes until then.
  const deadline = performance.now() + ms;
  const bot = new MCTSBot({
    game,
    enumerate,
    seed,
    iterations: Number.MAX_SAFE_INTEGER,
    playoutDepth: PLAYOUT_DEPTH,
    iterationCallback() {
      if (performance.now() >= deadline) bot.iterationCounter = Infinity;
    },
  });
  const { action } = await bot.play(InitializeGame({ game, numPlayers: 2 }), String(root.mover));
  const [move] = action.payload.args;
  return { action: move === END_TURN ? { type: "end-turn" } : actionOf(root, move), simulated };
}

/** It chooses one action at a time, and gets all of `ms` for each. */
export function mctsPlayer(ms) {
  return async (state, _seat, { seed }) => [(await mctsSearch(state, seed, ms)).action];
}
