import type { Level } from "../../../engine/computer";

export interface Skill {
  /** How many moves it looks ahead. */
  depth: number;
  /** It tries to solve a city with no more hits left than this. */
  solvesFrom: number;
  /** Before that, it considers only this many buildings, picked by chance. */
  notices: number;
  /** The size of the solver's table, at eight bytes an entry. */
  entries: number;
}

export const SKILLS: Record<Level, Skill> = {
  1: { depth: 1, solvesFrom: 3, notices: 1, entries: 2 ** 4 },
  2: { depth: 1, solvesFrom: 6, notices: 2, entries: 2 ** 8 },
  3: { depth: 1, solvesFrom: 10, notices: 3, entries: 2 ** 10 },
  4: { depth: 12, solvesFrom: 36, notices: Infinity, entries: 2 ** 16 },
};
