// Random games from the same openings, which is what the peer's bot simulates: list every legal
// action, choose one evenly, play it, and look for rectangles.
import { endTurn } from "@/lib/games/force-up/computer/core/falling";
import { listMoves, MAX_MOVES, play } from "@/lib/games/force-up/computer/core/moves";
import { Position } from "@/lib/games/force-up/computer/core/position";
import { QuickDice } from "@/lib/games/force-up/computer/core/quick-dice";
import { OPEN } from "@/lib/games/force-up/computer/core/rectangles";
import { PRESET_NAMES } from "@/lib/games/force-up/rules/names";
import { contextOf, started } from "../kit/play/boards";
import { median } from "./figures";
import { mctsSearch } from "./mcts-player";

const ROUNDS = 7;
const ROUND_MS = 1500;
const GAMES_PER_LOOK_AT_THE_CLOCK = 200;

function randomGames(root, dice, games) {
  const position = new Position();
  const moves = new Int32Array(MAX_MOVES);
  let simulated = 0;
  for (let game = 0; game < games; game++) {
    position.copy(root);
    for (let verdict = OPEN; verdict === OPEN; simulated++) {
      const count = listMoves(position, position.ready(), moves);
      const chosen = dice.draw(count + 1);
      verdict = chosen === count ? endTurn(position, dice) : play(position, moves[chosen], dice);
    }
  }
  return simulated;
}

function coreSearch(state, seed, ms) {
  const [root, dice, deadline] = [Position.of(state), new QuickDice(seed), performance.now() + ms];
  let simulated = 0;
  while (performance.now() < deadline)
    simulated += randomGames(root, dice, GAMES_PER_LOOK_AT_THE_CLOCK);
  return { simulated };
}

async function movesPerSecond(search, state, seed) {
  const began = performance.now();
  const { simulated } = await search(state, seed, ROUND_MS);
  return (1000 * simulated) / (performance.now() - began);
}

const whole = (number) => Math.round(number).toLocaleString("en");

export async function coreSpeed() {
  for (const preset of PRESET_NAMES) {
    const rounds = [];
    for (let seed = 1; seed <= ROUNDS; seed++) {
      const state = started({ preset }, contextOf(seed));
      const core = await movesPerSecond(coreSearch, state, seed);
      rounds.push({ core, peer: await movesPerSecond(mctsSearch, state, seed) });
    }
    console.log(
      `${preset}: ${whole(median(rounds.map(({ core }) => core)))} moves a second against ` +
        `${whole(median(rounds.map(({ peer }) => peer)))}, ` +
        `${whole(median(rounds.map(({ core, peer }) => core / peer)))} times as many`,
    );
  }
}
