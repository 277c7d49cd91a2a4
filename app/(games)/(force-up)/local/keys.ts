export const GAME_KEY = "force-up:one-screen";
