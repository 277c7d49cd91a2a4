import fc from "fast-check";
import { expect, test } from "vitest";
import { cityDestroyer as rules } from "@/lib/games/city-destroyer";
import { Position, strikeOf } from "@/lib/games/city-destroyer/computer/position";
import { Solver } from "@/lib/games/city-destroyer/computer/solver";
import { LAYOUTS, MONSTERS } from "@/lib/games/city-destroyer/rules/names";
import { awaitsReady } from "@/lib/games/city-destroyer/rules/state";
import { after, cityPosition, contextAt, READY } from "../../kit/play/cities";
import solved from "./cases.json";

const monsters = fc.tuple(fc.constantFrom(...MONSTERS), fc.constantFrom(...MONSTERS));
const axis = fc.constantFrom("columns", "rows");
const readied = (state) => (awaitsReady(state) ? after(state, READY) : state);

/** The core leaves marks of decay on fallen buildings and in endings, where they do nothing. */
function essenceOf(position) {
  const marks = (row) => (position.isEnding ? 0 : (position.rows[row] & 0x1ff) * 0x201);
  const decaying = position.decaying.map((lots, row) => lots & marks(row));
  return JSON.stringify({ ...position, decaying });
}

test("the core has the same moves and positions as the plain rules, through whole games", () => {
  const playOut = (layout, pair, seed) => {
    const context = contextAt(0, seed);
    const draw = context.dice(0, "the players");
    const choices = pair.map((monster) => ({ monster }));
    let { state } = rules.start({ layout }, choices, context);
    let position = Position.of(state);
    const listed = (strikes) => strikes.map((strike) => JSON.stringify(strike)).sort();
    while (state.winner === null) {
      const moves = position.moves();
      expect(listed(moves.map(strikeOf))).toEqual(listed(rules.legalActions(state, state.mover)));
      const move = moves[draw(moves.length)];
      state = readied(after(state, strikeOf(move)));
      position = new Position().follow(position, move);
      expect(essenceOf(position)).toBe(essenceOf(Position.of(state)));
    }
  };
  fc.assert(fc.property(fc.constantFrom(...LAYOUTS), monsters, fc.nat(), playOut), {
    seed: 1,
    numRuns: 150,
  });
});

function winningMoves(position, entries) {
  const solver = new Solver(entries);
  return position.moves().filter((move) => {
    const steps = solver.wins(position, move);
    for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
  });
}

/** The same by trying everything, with no districts and no hashing. */
function winsPlainly(position, move, known) {
  const next = new Position().follow(position, move);
  const state = next.isEnding ? "" : essenceOf(next);
  const key = `${next.mover} ${next.rows} ${state}`;
  if (!known.has(key)) {
    const isWon = next.moves().some((reply) => winsPlainly(next, reply, known));
    known.set(key, isWon);
  }
  return known.get(key) === next.extraMove;
}

test.each([
  ["scattered districts", "......1123", 4, 4],
  ["cities where abilities work", "111111112.", 3, 4],
])(
  "the solver finds exactly the winning moves in %s, even with a tiny table",
  (_, lots, ...size) => {
    const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
    const city = exactly(exactly(fc.constantFrom(...lots), size[1]), size[0])
      .filter((rows) => rows.flat().reduce((hits, lot) => hits + (Number(lot) || 0), 0) <= 14)
      .map((rows) => rows.map((row) => row.join("")).join(" "));
    // An Architect's city grows beyond what can be tried out.
    const smashers = monsters.filter((pair) => !pair.includes("architect"));
    const agrees = (drawing, monsters, axis) => {
      const position = Position.of(cityPosition(drawing, { monsters, axis }));
      const known = new Map();
      const expected = position.moves().filter((move) => winsPlainly(position, move, known));
      expect(winningMoves(position, 256)).toEqual(expected);
    };
    fc.assert(fc.property(city, smashers, axis, agrees), { seed: 1, numRuns: 30 });
  },
);

test.each(["columns", "rows"])("%s lose just the listed cities of glass, up to 4 by 5", (axis) => {
  const sizes = [1, 2, 3, 4].flatMap((rows) => [1, 2, 3, 4, 5].map((cols) => [rows, cols]));
  const lost = sizes.filter(([rows, cols]) => {
    const state = cityPosition(Array(rows).fill("1".repeat(cols)).join(" "), { axis });
    return winningMoves(Position.of(state), 2 ** 16).length === 0;
  });
  expect(lost).toEqual(solved.fullGlass[axis]);
});
