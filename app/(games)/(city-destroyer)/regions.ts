import { CHAPTER_LENGTH, CHAPTERS } from "@/lib/games/city-destroyer/rules/campaign";

/** The places of the story, in the order of the chapters. */
const PLACES = [
  { id: "coast", cities: ["pebbleton", "port-brittle", "shimmer-bay", "grand-pane"] },
  { id: "flats", cities: ["tinder-gulch", "fuse-junction", "overtime", "head-office"] },
  { id: "woods", cities: ["first-draft", "plumb-line", "mezzanine", "masterplan"] },
  { id: "peaks", cities: ["tick", "hourglass-pass", "tock", "midnight"] },
  { id: "crater", cities: ["echo", "echo-echo", "carbon-copy", "the-original"] },
] as const;

export const REGIONS = PLACES.map((place, index) => ({
  ...place,
  ...CHAPTERS[index]!,
  firstLevel: index * CHAPTER_LENGTH + 1,
  lastLevel: (index + 1) * CHAPTER_LENGTH,
}));

export type Region = (typeof REGIONS)[number];

export function regionOf(level: number): Region {
  return REGIONS.find(({ lastLevel }) => level <= lastLevel)!;
}

export function cityOf(level: number): Region["cities"][number] {
  const { cities, firstLevel } = regionOf(level);
  return cities[level - firstLevel]!;
}
