/** Actions that a player has tried on the board but not sent, and the version they were tried on. */
export interface Staged<Action> {
  version: number;
  actions: Action[];
}

/** Where the browser keeps them, so that they outlive a reload and a new sign-in. */
export function stagedKey(game: { id: string; you: number | null }): string {
  return `staged:${game.id}:${game.you}`;
}
