import type { GameSummary, SeatResult } from "@/lib/api/shapes";

export function opponentsOf({ players, you }: Pick<GameSummary, "players" | "you">): string {
  return players.flatMap(({ username }, seat) => (seat === you ? [] : [username])).join(", ");
}

export function isYourTurn({ toMove, you }: Pick<GameSummary, "toMove" | "you">): boolean {
  return toMove.some((seat) => seat === you);
}

/** Null while the game is running. */
export function resultOf({
  outcome,
  you,
}: Pick<GameSummary, "outcome" | "you">): SeatResult | null {
  if (!outcome) return null;
  if (outcome.winners.length === 0) return "drawn";
  return outcome.winners.some((seat) => seat === you) ? "won" : "lost";
}

/** A deleted player goes by a name in brackets, which no account can have. */
export function hasProfile(username: string): boolean {
  return !username.startsWith("[");
}
