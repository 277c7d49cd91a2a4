import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { fallingBlocksUi } from "@/app/_games/falling-blocks";
import { StartSolo } from "@/app/_games/falling-blocks/pages/start-solo";
import { withMessages } from "@/app/_ui/messages/with-messages";
import { titled } from "@/app/_ui/server/titled";
import { currentPlayer } from "@/app/_ui/server/viewer";
import { unfinishedRunOf } from "@/lib/games/falling-blocks/server/high-scores";

export const generateMetadata = titled("blocks");

const Start = withMessages(StartSolo, ["falling-blocks.run"]);

/** A solo run: in the browser for a guest, and otherwise a stored one, unfinished or new. */
export default async function PlayPage(): Promise<ReactNode> {
  const player = await currentPlayer();
  if (!player) return <fallingBlocksUi.Local nodes={null} />;
  const unfinished = await unfinishedRunOf(player.id);
  if (unfinished?.started === false) redirect(`/games/${unfinished.gameId}`);
  return <Start unfinished={unfinished?.gameId ?? null} />;
}
