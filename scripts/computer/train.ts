// `npm run train -- GAMES [--afresh]` teaches the computer's network by self-play, with TD(λ).
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { endTurn } from "../../lib/games/force-up/computer/core/falling";
import { listMoves, MAX_MOVES, play } from "../../lib/games/force-up/computer/core/moves";
import { Position } from "../../lib/games/force-up/computer/core/position";
import { QuickDice } from "../../lib/games/force-up/computer/core/quick-dice";
import { OPEN, scoreOf } from "../../lib/games/force-up/computer/core/rectangles";
import { describe, FEATURE_COUNT, Features } from "../../lib/games/force-up/computer/features";
import { playByInstinct } from "../../lib/games/force-up/computer/instinct";
import {
  chancesOf,
  HIDDEN_UNITS,
  STORED_SCALE,
  weights,
} from "../../lib/games/force-up/computer/network";
import { Learner } from "./learner";
import { randomStart } from "./random-games";

const WEIGHTS_FILE = new URL("../../lib/games/force-up/computer/weights.json", import.meta.url);
const LAMBDA = 0.6;
const RATE = { first: 0.003, last: 0.0001 };
const EXAMPLES_KEPT = 200_000;
const EXAMPLES_PER_GAME = 96;
/** One turn in so many has a random power, so that the network also meets poor play. */
const TURNS_PER_SLIP = 10;

interface Example {
  position: Position;
  /** The chances of its mover, who ends the turn there. */
  target: number;
}

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { afresh: { type: "boolean" } },
});
const games = Number(positionals[0]);
if (!(games >= 1)) throw new Error("Say how many games to play: npm run train -- 100000");
if (weights.length !== (FEATURE_COUNT + 1) * HIDDEN_UNITS) {
  save(new Float64Array((FEATURE_COUNT + 1) * HIDDEN_UNITS));
  throw new Error(
    "The network has changed its shape, so its weights were cleared. Run this again with --afresh.",
  );
}

const dice = new QuickDice(games);
const moves = new Int32Array(MAX_MOVES);
if (values.afresh) weights.forEach((_, index) => (weights[index] = (dice.draw(201) - 100) / 600));
train();

function train(): void {
  const learner = new Learner();
  const features = new Features();
  const examples: Example[] = [];
  let seen = 0;
  for (let game = 1; game <= games; game++) {
    for (const example of selfPlay()) examples[seen++ % EXAMPLES_KEPT] = example;
    for (let count = 0; count < Math.min(EXAMPLES_PER_GAME, seen); count++) {
      const { position, target } = examples[dice.draw(examples.length)]!;
      describe(position, features);
      learner.see(features, target);
    }
    learner.step(RATE.first * (RATE.last / RATE.first) ** (game / games));
    if (game % 5000 === 0 || game === games) {
      save(weights);
      console.log(`${game} games, ${seen} turns`);
    }
  }
}

function selfPlay(): Example[] {
  const position = randomStart(dice);
  const turns: { position: Position; expected: number; slipped: boolean }[] = [];
  let verdict = playByInstinct(position, dice);
  while (verdict === OPEN) {
    const expected = chancesOf(position);
    const slipped = dice.draw(TURNS_PER_SLIP) === 0 && slip(position);
    turns.push({ position: new Position().copy(position), expected, slipped });
    verdict = endTurn(position, dice);
    if (verdict === OPEN) verdict = playByInstinct(position, dice);
  }

  // The verdict is for the opponent of whoever last ended a turn.
  let later = scoreOf(verdict);
  return turns.reverse().map(({ position, expected, slipped }) => {
    const target = 1 - later;
    // Earlier turns could not count on a slip, so they learn nothing from what followed it.
    later = slipped ? expected : LAMBDA * target + (1 - LAMBDA) * expected;
    return { position, target };
  });
}

/** Plays a random power, unless there is none or it would end the game. */
function slip(position: Position): boolean {
  const count = listMoves(position, position.ready(), moves);
  const slipped = new Position().copy(position);
  if (count === 0 || play(slipped, moves[dice.draw(count)]!, dice) !== OPEN) return false;
  position.copy(slipped);
  return true;
}

function save(all: Float64Array): void {
  const rows = Array.from({ length: FEATURE_COUNT + 1 }, (_, row) =>
    Array.from(all.subarray(row * HIDDEN_UNITS, (row + 1) * HIDDEN_UNITS), (weight) =>
      Math.round(weight * STORED_SCALE),
    ),
  );
  writeFileSync(WEIGHTS_FILE, `[\n${rows.map((row) => JSON.stringify(row)).join(",\n")}\n]\n`);
}
