import type { ReactNode } from "react";
import { PuzzleList } from "@/app/_games/force-up/puzzles/puzzle-list";
import { withMessages } from "@/app/_ui/messages/with-messages";
import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("puzzles");

function PuzzlesPage(): ReactNode {
  return <PuzzleList />;
}

export default withMessages(PuzzlesPage, ["force-up.puzzles"]);
