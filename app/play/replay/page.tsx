import type { ReactNode } from "react";
import { LocalReplay } from "@/app/_games/force-up/local/local-replay";
import { REPLAY_SECTIONS } from "@/app/_games/force-up/sections";
import { withMessages } from "@/app/_ui/messages/with-messages";
import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("replay");

function LocalReplayPage(): ReactNode {
  return <LocalReplay />;
}

export default withMessages(LocalReplayPage, [...REPLAY_SECTIONS, "computer", "force-up.local"]);
