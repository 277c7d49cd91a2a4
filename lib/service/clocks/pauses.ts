// A vacation touches no game. Each player has a running total of time away, a clock notes that
// total when it starts, and whatever has been added since moves its deadline. All in site time.

export const DAY_MS = 24 * 60 * 60 * 1000;

/** A player's latest vacation, and the length of all those before it. */
export interface Vacations {
  vacationFrom: number;
  vacationUntil: number;
  vacationTaken: number;
}

export const NO_VACATIONS: Vacations = { vacationFrom: 0, vacationUntil: 0, vacationTaken: 0 };

export function timeAway(
  { vacationFrom, vacationUntil, vacationTaken }: Vacations,
  at: number,
): number {
  return vacationTaken + Math.max(0, Math.min(at, vacationUntil) - vacationFrom);
}

export function isAway(vacations: Vacations, at: number): boolean {
  return at < vacations.vacationUntil;
}

/** When a clock runs out, if a vacation in progress lasts as long as it was booked for. */
export function runsOutAt(deadline: number, awayAtStart: number, vacations: Vacations): number {
  const { vacationFrom, vacationUntil, vacationTaken } = vacations;
  const withoutLatest = deadline + vacationTaken - awayAtStart;
  return withoutLatest <= vacationFrom
    ? withoutLatest
    : withoutLatest + vacationUntil - vacationFrom;
}

/** Expects a player who is not away. */
export function leaving(vacations: Vacations, at: number, length: number): Vacations {
  return { vacationFrom: at, vacationUntil: at + length, vacationTaken: timeAway(vacations, at) };
}

/** An outage sets site time back to its beginning, so `at` may lie before the vacation began. */
export function returning(
  { vacationFrom, vacationUntil, vacationTaken }: Vacations,
  at: number,
): Vacations {
  return {
    vacationFrom: Math.min(at, vacationFrom),
    vacationUntil: Math.min(at, vacationUntil),
    vacationTaken,
  };
}
