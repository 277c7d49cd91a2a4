import rate from "glicko2-lite";

export interface Strength {
  rating: number;
  deviation: number;
  volatility: number;
}

/** Glickman's suggested values. */
export const NEWCOMER: Strength = { rating: 1500, deviation: 350, volatility: 0.06 };
const TAU = 0.5;

/** Above this deviation a rating is still mostly a guess. */
export const PROVISIONAL_DEVIATION = 110;

/** One rating period. A score is 1 for a win, 0.5 for a draw and 0 for a loss. */
export function strengthAfter(
  own: Strength,
  results: { opponent: Strength; score: number }[],
): Strength {
  const games = results.map(({ opponent, score }): [number, number, number] => [
    opponent.rating,
    opponent.deviation,
    score,
  ]);
  const { rating, rd, vol } = rate(own.rating, own.deviation, own.volatility, games, { tau: TAU });
  return { rating, deviation: rd, volatility: vol };
}
