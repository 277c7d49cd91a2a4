// Every page loads this, so it imports nothing.

export const RUN_KEY_PREFIX = "falling-blocks:run:";

/** A run that belongs to a seat of a stored game, unlike a guest's. */
export interface SeatOfRun {
  gameId: string;
  seat: number;
}

export function runIdOf({ gameId, seat }: SeatOfRun): string {
  return `${gameId}:${seat}`;
}

export function savedRunsOfGames(): SeatOfRun[] {
  const pattern = new RegExp(`^${RUN_KEY_PREFIX}(?!guest:)(\\w+):([01])$`);
  try {
    return Object.keys(localStorage).flatMap((key) => {
      const [, gameId, seat] = pattern.exec(key) ?? [];
      return gameId ? [{ gameId, seat: Number(seat) }] : [];
    });
  } catch {
    // A browser that forbids storage has saved nothing.
    return [];
  }
}
