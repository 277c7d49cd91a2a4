// The browser holds one game of each kind, which all its tabs share.
import { useMemo } from "react";
import { readStored, useStored, writeStored } from "../browser/use-stored";

interface GameSlot<Game> {
  read(): Game | null;
  /** Null on the server, and if the browser holds no game that can be read. */
  useGame(): Game | null;
  replace(game: Game): void;
  /** Stores `next`, unless another tab has moved on from `previous` first. Says whether it did. */
  advance(previous: Game, next: Game): boolean;
}

export function gameSlot<Game extends { seed: string; version: number }>(
  key: string,
  isGame: (stored: unknown) => stored is Game,
): GameSlot<Game> {
  const checked = (stored: unknown): Game | null => (isGame(stored) ? stored : null);
  const read = (): Game | null => checked(readStored(key));
  return {
    read,
    useGame() {
      const [stored] = useStored<unknown>(key);
      return useMemo(() => checked(stored), [stored]);
    },
    replace: (game) => writeStored(key, game),
    advance(previous, next) {
      const stored = read();
      const isCurrent = stored?.seed === previous.seed && stored.version === previous.version;
      if (isCurrent) writeStored(key, next);
      return isCurrent;
    },
  };
}
