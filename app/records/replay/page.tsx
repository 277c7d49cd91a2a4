import type { ReactNode } from "react";
import { CARDS_REPLAY_SECTIONS } from "@/app/_games/cards/sections";
import { CITY_REPLAY_SECTIONS } from "@/app/_games/city-destroyer/sections";
import { BLOCKS_REPLAY_SECTIONS } from "@/app/_games/falling-blocks/sections";
import { REPLAY_SECTIONS } from "@/app/_games/force-up/sections";
import { withMessages } from "@/app/_ui/messages/with-messages";
import { titled } from "@/app/_ui/server/titled";
import { HeldReplay } from "./held-replay";

export const generateMetadata = titled("replay");

function RecordReplayPage(): ReactNode {
  return <HeldReplay />;
}

export default withMessages(RecordReplayPage, [
  ...REPLAY_SECTIONS,
  ...CITY_REPLAY_SECTIONS,
  ...BLOCKS_REPLAY_SECTIONS,
  ...CARDS_REPLAY_SECTIONS,
]);
