// Positions of City Destroyer, drawn as rows of digits with a dot for an empty lot.
import { fairDice } from "@/lib/engine/dice";
import { cityDestroyer } from "@/lib/games/city-destroyer";
import { buildingsOf, drawnCity } from "@/lib/games/city-destroyer/rules/city";
import { openingState } from "@/lib/games/city-destroyer/rules/start";

export const READY = { type: "ready" };

export const strike = (row, col, more = {}) => ({ type: "strike", row, col, ...more });
export const ability = (row, col) => strike(row, col, { ability: true });

/** A strike on the last building in reading order, which hits that building alone. */
export const lastBuilding = ({ city }, more = {}) => strike(...buildingsOf(city).at(-1), more);

/** Seat 0 is to move, and has the columns unless `axis` says otherwise. */
export function cityPosition(drawing, { monsters = [], axis = "columns", ...more } = {}) {
  const [one = "destroyer", two = "destroyer"] = monsters;
  const city = drawnCity(drawing.split(" "));
  return { ...openingState(city, axis === "columns" ? 0 : 1, [one, two]), mover: 0, ...more };
}

export function drawingOf({ city }) {
  return city.map((lots) => lots.map((hits) => hits || ".").join("")).join(" ");
}

export function contextAt(now = 0, seed = 1) {
  return { dice: fairDice(seed.toString(16).padStart(64, "0"), ""), now };
}

/** The mover's action, whatever comes of it. */
export function attempt(state, action, now = 0) {
  return cityDestroyer.apply(state, state.mover, action, contextAt(now));
}

/** The position after actions that must all be allowed. A function is given the position first. */
export function after(from, ...actions) {
  return actions.reduce((state, action) => {
    const result = attempt(state, typeof action === "function" ? action(state) : action);
    if (!result.ok) throw new Error(`Refused: ${result.code}`);
    return result.state;
  }, from);
}
