import type { ReactNode } from "react";
import { ALL_UIS } from "@/app/(games)/registry";
import { GameMessages, SiteMessages } from "@/app/_ui/messages/sent-messages";
import { titled } from "@/app/_ui/server/titled";
import { HeldReplay } from "./held-replay";

export const generateMetadata = titled("meta.pages.replay");

export default function RecordReplayPage(): ReactNode {
  const replays = Object.fromEntries(ALL_UIS.map(({ kind, Replay }) => [kind, Replay]));
  // Only the browser knows which game it holds.
  return ALL_UIS.reduce(
    (inner, { kind }) => <GameMessages kind={kind}>{inner}</GameMessages>,
    <SiteMessages>
      <HeldReplay replays={replays} />
    </SiteMessages>,
  );
}
