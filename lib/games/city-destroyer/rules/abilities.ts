import { isLot, shifted, stands, type Axis, type Cell, type City } from "./city";
import type { Ability } from "./names";

export interface Blow {
  cell: Cell;
  hits: number;
}

/** Where a strike from a standing building lands, in the order in which it gets there. */
type Reach = (city: City, from: Cell, axis: Axis) => Blow[];

interface AbilityRule {
  reach: Reach;
  /** How often it can be used in a game, where that is not the usual. */
  uses?: number;
}

/** An ability that is used on one move is ready on the fourth. */
export const COOLDOWN = 2;

/** Without a limit, a long game gives the strong abilities a lead that no handicap makes up for. */
const USUAL_USES = 4;

/** Advances until it meets an empty lot or the edge. `aside` says how far off its line each step is. */
function path(
  city: City,
  from: Cell,
  axis: Axis,
  aside: (step: number) => number = () => 0,
): Cell[] {
  const cells: Cell[] = [];
  for (;;) {
    const cell = shifted(from, axis, cells.length, aside(cells.length));
    if (!stands(city, cell)) return cells;
    cells.push(cell);
  }
}

function oneEach(city: City, cells: Cell[]): Blow[] {
  return cells.filter((cell) => stands(city, cell)).map((cell) => ({ cell, hits: 1 }));
}

export const plainStrike: Reach = (city, from, axis) => oneEach(city, path(city, from, axis));

const lightning: Reach = (city, from, axis) => {
  const side = isLot(city, shifted(from, axis, 0, 1)) ? 1 : -1;
  return oneEach(
    city,
    path(city, from, axis, (step) => (step % 2) * side),
  );
};

const bomb: Reach = (city, [row, col]) => {
  const offsets = [0, -1, 1];
  return oneEach(
    city,
    offsets.flatMap((down) => offsets.map((right): Cell => [row + down, col + right])),
  );
};

const volcano: Reach = (city, from, axis) =>
  path(city, from, axis).map((cell, step) => ({ cell, hits: step === 0 ? 2 : 1 }));

const thunder: Reach = (city, from, axis) =>
  path(city, from, axis).flatMap((cell) => [
    { cell, hits: 2 },
    ...oneEach(city, [shifted(cell, axis, 0, -1), shifted(cell, axis, 0, 1)]),
  ]);

/** What an ability does beyond its blows is in engine.ts. */
export const ABILITY_RULES: Record<Ability, AbilityRule> = {
  lightning: { reach: lightning },
  bomb: { reach: bomb },
  earthquake: { reach: () => [], uses: 2 },
  volcano: { reach: volcano },
  thunder: { reach: thunder },
  // A computer plays at level 1 meanwhile. Used twice, it wins up to seven games in ten.
  "time-limit": { reach: plainStrike, uses: 1 },
  double: { reach: plainStrike },
  decay: { reach: plainStrike },
};

export function usesOf(ability: Ability): number {
  return ABILITY_RULES[ability].uses ?? USUAL_USES;
}
