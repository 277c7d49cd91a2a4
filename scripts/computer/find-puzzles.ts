// `npm run puzzles` finds "win this turn" positions in games that the computer plays against itself.
// Browsers remember solved puzzles by number, so those that are stored stay, and new ones are added.
import { writeFileSync } from "node:fs";
import { think } from "../../lib/engine/computer";
import { playActions } from "../../lib/engine/play-actions";
import { shuffled } from "../../lib/engine/shuffle";
import { forceUp } from "../../lib/games/force-up";
import { computer } from "../../lib/games/force-up/computer";
import { listMoves, MAX_MOVES, play } from "../../lib/games/force-up/computer/core/moves";
import { Position } from "../../lib/games/force-up/computer/core/position";
import { CHANCE_POWERS, CONTROLS } from "../../lib/games/force-up/computer/core/power-bits";
import { QuickDice } from "../../lib/games/force-up/computer/core/quick-dice";
import { OPEN, WON } from "../../lib/games/force-up/computer/core/rectangles";
import { actionsOf } from "../../lib/games/force-up/computer/lines";
import { NO_CHANCE, shortestWin } from "../../lib/games/force-up/computer/solver";
import { POWERS } from "../../lib/games/force-up/rules/names";
import { PRESETS } from "../../lib/games/force-up/rules/presets";
import type { ForceUpTypes, PowerAction, State } from "../../lib/games/force-up/rules/schemas";
import { moverOf, poolOf, turnsToWait } from "../../lib/games/force-up/rules/state";
import { PUZZLES, type Puzzle } from "../../lib/games/force-up/study/puzzles";

const PUZZLES_FILE = new URL("../../lib/games/force-up/study/puzzles.json", import.meta.url);
const WANTED = 366;
const BOARDS = [PRESETS.quick, PRESETS.standard, PRESETS.quick, PRESETS.standard, PRESETS.epic];
const SURE_POWERS = POWERS.filter((_, index) => !(((CHANCE_POWERS | CONTROLS) >> index) & 1));
const MIN_READY_POWERS = 3;

const puzzles = [...PUZZLES];
while (puzzles.length < WANTED) {
  const dice = new QuickDice(puzzles.length);
  let found = null;
  while (!found) found = searchGame(puzzles.length + 1, dice);
  puzzles.push(found);
}
writeFileSync(
  PUZZLES_FILE,
  `[\n${puzzles.map((puzzle) => JSON.stringify(puzzle)).join(",\n")}\n]\n`,
);
console.log(`${puzzles.length} puzzles, of which ${puzzles.length - PUZZLES.length} are new`);

/** Puzzles take turns in their length and their board, so the days do too. */
function searchGame(number: number, dice: QuickDice): Puzzle | null {
  const length = ((number - 1) % 3) + 1;
  const { board, win } = BOARDS[(number - 1) % BOARDS.length]!;
  const draw = (bound: number): number => dice.draw(bound);
  const context = { dice: () => draw, now: 0 };
  const own = shuffled(SURE_POWERS, draw).slice(0, 3 + draw(3));
  const others = shuffled(poolOf([own]), draw).slice(0, own.length);
  let { state } = forceUp.start({ board, win, powers: [own, others] }, [{}, {}], context);

  while (!state.result) {
    const seat = moverOf(state);
    const solution = seat === 0 && solutionOf(state, length);
    if (solution) return { number, state, solution };
    // A weak player leaves wins standing, and powers ready.
    const actions = think(computer(state, seat, 1, dice.draw(2 ** 30)), () => false);
    const played = playActions<ForceUpTypes>(forceUp, state, seat, actions, context);
    if (!played.ok) throw new Error(`The computer's move was refused: ${played.refused.code}`);
    state = played.state;
  }
  return null;
}

/** A good puzzle offers a choice of powers, and no more ways to win than its solution has powers. */
function solutionOf(state: State, length: number): PowerAction[] | null {
  const ready = state.powers[0].filter((power) => turnsToWait(state, power) === 0);
  if (ready.length < MIN_READY_POWERS) return null;
  const position = Position.of(state);
  const win = shortestWin(position, length);
  if (win?.length !== length || countWins(position, length) > length) return null;
  return actionsOf(position, win) as PowerAction[];
}

function countWins(position: Position, chain: number): number {
  const moves = new Int32Array(MAX_MOVES);
  const count = chain === 0 ? 0 : listMoves(position, position.ready(), moves);
  return moves.subarray(0, count).reduce((wins, move) => {
    const child = new Position().copy(position);
    const verdict = play(child, move, NO_CHANCE);
    return wins + (verdict === OPEN ? countWins(child, chain - 1) : Number(verdict === WON));
  }, 0);
}
