import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("force-up.titles.puzzles");

export { PuzzleList as default } from "@/app/(games)/(force-up)/puzzles/puzzle-list";
