// Runs of Falling Blocks for tests, and a player good enough to keep one going.
import { dealer } from "../../../lib/games/falling-blocks/rules/pieces";
import { Run } from "../../../lib/games/falling-blocks/rules/run";
import { cellsOf, COLS, EMPTY, wellOf } from "../../../lib/games/falling-blocks/rules/well";

/** A run that gets `shapes` round and round, above `rows`. */
export function runOf(shapes, rows = []) {
  let dealt = 0;
  return new Run(() => shapes[dealt++ % shapes.length], wellOf(rows));
}

export const repeated = (input, times) => Array(times).fill(input);

/** Whether each input did anything. */
export const pressAll = (run, inputs) => inputs.map((input) => run.press(input));

/** The falling piece's cells as "row,col", in reading order. */
export function placeOf({ piece }) {
  return cellsOf(piece)
    .sort((a, b) => a[0] - b[0] || a[1] - b[1])
    .join(" ");
}

export const filledRows = ({ well }) => well.filter((line) => /\w/.test(line));

/** Low, even and without holes is good. */
function worthOf({ well, lost }) {
  const columns = Array.from({ length: COLS }, (_, col) =>
    well
      .map((line) => line[col])
      .join("")
      .replace(/^\.+/, ""),
  );
  const heights = columns.map(({ length }) => length);
  const holes = [...columns.join("")].filter((mark) => mark === EMPTY).length;
  const sum = (numbers) => numbers.reduce((a, b) => a + b);
  const steps = heights.slice(1).map((height, col) => Math.abs(height - heights[col]));
  return lost ? -Infinity : -(2 * sum(heights) + 8 * holes + sum(steps));
}

/** The inputs that put the falling piece in the best-looking place. */
export function placing({ piece, well }) {
  let best = { worth: -Infinity, inputs: ["drop"] };
  for (let turns = 0; turns < 4; turns++) {
    for (let aside = -5; aside <= 5; aside++) {
      const moves = repeated(aside < 0 ? "left" : "right", Math.abs(aside));
      const inputs = [...repeated("rotate", turns), ...moves, "drop"];
      const trial = Object.assign(new Run(() => piece.shape, well), { piece });
      if (pressAll(trial, inputs).includes(false)) continue;
      if (worthOf(trial) > best.worth) best = { worth: worthOf(trial), inputs };
    }
  }
  return best.inputs;
}

/** Places `pieces` pieces, each `ticksEach` after the last. Gives the log and what it scores. */
export function playedRun(pieceSeed, pieces, ticksEach = 1) {
  const run = new Run(dealer(pieceSeed));
  const inputs = [];
  for (let placed = 0; placed < pieces && !run.lost; placed++) {
    for (const input of placing(run)) if (run.press(input)) inputs.push([run.tick, input]);
    run.advanceTo(run.tick + ticksEach);
  }
  return { log: { inputs, ticks: run.tick }, result: { score: run.score, lines: run.lines } };
}

export const START = { type: "start" };
export const finish = (log = { inputs: [], ticks: 0 }) => ({ type: "finish", ...log });

/** A log that moves the first piece down `cells` times, and so scores that much on any seed. */
export const scoring = (cells) => finish({ inputs: repeated([0, "down"], cells), ticks: 0 });
