// The API and records name computers and deleted players in English, whoever asks.

export interface Named {
  username: string;
  computer?: number;
}

type NameWords = (key: "computer.name" | "common.deleted", values?: { level: number }) => string;

/** It has spaces, which no username has, so nobody can pass for a computer. */
export function computerName(level: number): string {
  return `Computer, level ${level}`;
}

/** A deleted player goes by a name in brackets, which no account can have. */
export function isDeleted({ username }: Named): boolean {
  return username.startsWith("[");
}

export function shownName(t: NameWords, player: Named): string {
  if (player.computer) return t("computer.name", { level: player.computer });
  return isDeleted(player) ? t("common.deleted") : player.username;
}

/** A game or a record for showing, with its players named in the reader's language. */
export function withShownNames<Game extends { players: Named[] }>(t: NameWords, game: Game): Game {
  const players = game.players.map((player) => ({ ...player, username: shownName(t, player) }));
  return { ...game, players };
}
