import type { Level } from "../../../engine/computer";
import { CAMPAIGN_CITIES } from "./campaign-cities";
import type { Monster } from "./names";

export interface Chapter {
  boss: Monster;
  /** The computer's level in each of its four cities. */
  computers: [Level, Level, Level, Level];
  /** What winning all four unlocks. */
  unlocks: Monster[];
}

export const CHAPTERS: Chapter[] = [
  { boss: "destroyer", computers: [1, 1, 2, 2], unlocks: ["zig-zag"] },
  { boss: "explosion", computers: [1, 2, 2, 3], unlocks: ["explosion"] },
  { boss: "architect", computers: [2, 2, 3, 3], unlocks: ["architect"] },
  { boss: "time-warp", computers: [2, 3, 3, 4], unlocks: ["time-warp", "mr-muscle"] },
  { boss: "duplicator", computers: [3, 3, 4, 4], unlocks: ["duplicator", "ghost-town"] },
];

export const CHAPTER_LENGTH = 4;
export const CAMPAIGN_LENGTH = CHAPTERS.length * CHAPTER_LENGTH;

export interface CampaignLevel {
  boss: Monster;
  computer: Level;
  /** The seat with the columns. The player has seat 0. */
  first: 0 | 1;
  /** As `drawnCity` reads it. */
  city: readonly string[];
}

/** `level` counts from 1. */
export function chapterOf(level: number): Chapter {
  return CHAPTERS[Math.floor((level - 1) / CHAPTER_LENGTH)]!;
}

export function campaignLevel(level: number): CampaignLevel {
  const { boss, computers } = chapterOf(level);
  const computer = computers[(level - 1) % CHAPTER_LENGTH]!;
  return { boss, computer, ...CAMPAIGN_CITIES[level - 1]! };
}

/** The monsters of a player who has won the first `levelsWon` levels. */
export function monstersWon(levelsWon: number): Monster[] {
  const beaten = CHAPTERS.slice(0, Math.floor(levelsWon / CHAPTER_LENGTH));
  return ["destroyer", ...beaten.flatMap(({ unlocks }) => unlocks)];
}
