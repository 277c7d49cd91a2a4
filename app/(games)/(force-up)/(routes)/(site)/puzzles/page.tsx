import type { ReactNode } from "react";
import { PuzzleList } from "@/app/(games)/(force-up)/puzzles/puzzle-list";
import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("force-up.titles.puzzles");

export default function PuzzlesPage(): ReactNode {
  return <PuzzleList />;
}
