export const GAME_KEY = "force-up:one-screen";
export const STAGED_KEY = `staged:${GAME_KEY}`;
