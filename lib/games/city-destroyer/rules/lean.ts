// Good players win with the stronger ability, so a new city leans towards the weaker monster.
import type { Draw } from "../../../engine/dice";
import { buildingsOf, shifted, type Axis, type Cell, type City } from "./city";

/** For every two neighbours along the axis, the hits that both can take. */
function linksOf(city: City, axis: Axis): number {
  const hitsAt = ([row, col]: Cell): number => city[row]?.[col] ?? 0;
  return buildingsOf(city).reduce(
    (links, cell) => links + Math.min(hitsAt(cell), hitsAt(shifted(cell, axis, 1))),
    0,
  );
}

/** How many more links the columns have. A link lets its side spend one move or two, as suits it. */
export function leanOf(city: City): number {
  return linksOf(city, "columns") - linksOf(city, "rows");
}

function swapped(city: City, [row, col]: Cell, [otherRow, otherCol]: Cell): City {
  const next = city.map((lots) => [...lots]);
  next[row]![col] = city[otherRow]![otherCol]!;
  next[otherRow]![otherCol] = city[row]![col]!;
  return next;
}

/** Every two lots that differ, in reading order, with the weaker first. */
function pairsOf(city: City): [Cell, Cell][] {
  const lots = city.flatMap((line, row) =>
    line.map((hits, col) => ({ hits, cell: [row, col] as Cell })),
  );
  return lots.flatMap((one) =>
    lots.filter(({ hits }) => hits > one.hits).map(({ cell }): [Cell, Cell] => [one.cell, cell]),
  );
}

/**
 * Exchanges lots at random until the lean has changed `by` so much, or no exchange brings it closer.
 * Records are checked against this, so its draws must never change.
 */
export function tilted(city: City, by: number, draw: Draw): City {
  if (by === 0) return city;
  const lean = leanOf(city);
  const untried = pairsOf(city);
  while (untried.length > 0) {
    const next = swapped(city, ...untried.splice(draw(untried.length), 1)[0]!);
    const gained = leanOf(next) - lean;
    if (gained / by > 0 && gained / by <= 1) return tilted(next, by - gained, draw);
  }
  return city;
}
