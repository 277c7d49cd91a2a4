export const KIND = "cards";
export const VERSION = 1;
export const FORMAT = "force-up-card-game";
export const FORMAT_VERSION = 1;

export const MOST_PLAYERS = 6;
export const MOST_KILOBYTES = 256;
export const MOST_RULES = 500;
export const MOST_DEPTH = 8;
export const MOST_STAGES = 50;
export const MOST_TAGS = 40;
export const MOST_ROUNDS = 100;
/** Four packs, with four jokers each. */
export const MOST_CARDS = 224;
export const LONGEST = { word: 30, name: 60, hint: 100, description: 2000, question: 500 };

/** For one request. Each computer action, condition and stage costs one, and a shuffle more. */
export const MOST_STEPS = 10_000;
export const MOST_TURNS = 2000;
export const MOST_ACTIONS_A_TURN = 250;
