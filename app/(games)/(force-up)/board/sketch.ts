import { EMPTY } from "@/lib/games/force-up/rules/board";
import type { State } from "@/lib/games/force-up/rules/schemas";

/**
 * A position in which Amber, seat 0, is to move, from rows such as "a s . A": `a` is Amber's block,
 * `s` is Sky's, and a capital is that player's latest.
 */
export function sketch(rows: string[], terms: Pick<State, "powers" | "powersEach" | "win">): State {
  const marks = rows.map((row) => row.split(" "));
  const count = (mark: string): number => marks.flat().filter((other) => other === mark).length;
  const turn = 2 * Math.max(count("a"), count("s") + 1) + 1;
  const nextId = { a: -1, s: 0 };
  function idOf(mark: string): number {
    if (mark === "a" || mark === "s") return (nextId[mark] += 2);
    return mark === "A" ? turn : mark === "S" ? turn - 1 : EMPTY;
  }
  return {
    ...terms,
    turn,
    first: 0,
    control: [null, null],
    board: marks.map((row) => row.map(idOf)),
    colors: ["amber", "sky"],
    readyOn: {},
    result: null,
  };
}
