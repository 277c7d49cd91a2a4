import type { ReactNode } from "react";
import { LocalReplay } from "@/app/_games/city-destroyer/local/local-replay";
import { CITY_REPLAY_SECTIONS } from "@/app/_games/city-destroyer/sections";
import { withMessages } from "@/app/_ui/messages/with-messages";
import { titled } from "@/app/_ui/server/titled";

export const generateMetadata = titled("replay");

function LocalReplayPage(): ReactNode {
  return <LocalReplay />;
}

export default withMessages(LocalReplayPage, [
  ...CITY_REPLAY_SECTIONS,
  "city-destroyer.local",
  "city-destroyer.name",
  "computer",
]);
