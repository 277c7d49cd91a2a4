import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { GuestPlay } from "@/app/(games)/(falling-blocks)/guest/guest-play";
import { StartSolo } from "@/app/(games)/(falling-blocks)/pages/start-solo";
import { titled } from "@/app/_ui/server/titled";
import { currentPlayer } from "@/app/_ui/server/viewer";
import { unfinishedRunOf } from "@/lib/games/falling-blocks/server/high-scores";

export const generateMetadata = titled("falling-blocks.name");

/** A solo run: in the browser for a guest, and otherwise a stored one, unfinished or new. */
export default async function PlayPage(): Promise<ReactNode> {
  const player = await currentPlayer();
  if (!player) return <GuestPlay />;
  const unfinished = await unfinishedRunOf(player.id);
  if (unfinished?.started === false) redirect(`/games/${unfinished.gameId}`);
  return <StartSolo unfinished={unfinished?.gameId ?? null} />;
}
