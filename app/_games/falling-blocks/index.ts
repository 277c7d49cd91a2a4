import { withMessages } from "@/app/_ui/messages/with-messages";
import type { BlocksTypes } from "@/lib/games/falling-blocks/rules/schemas";
import type { GameUi } from "../../_ui/game-ui";
import { Name, Progress, SAMPLE_VIEW, Terms } from "./pages/terms";
import { GuestPlay, LiveTable, ReplayTable, SetupForm } from "./screens";
import { BLOCKS_REPLAY_SECTIONS, BLOCKS_RUN_SECTIONS } from "./sections";
import { Thumbnail } from "./well/pictures";

export const fallingBlocksUi: GameUi<BlocksTypes> = {
  ...{ Name, Title: Name, Terms, Progress, Thumbnail },
  sampleView: () => SAMPLE_VIEW,
  SeatFields: () => null,
  Setup: withMessages(SetupForm, ["clock", "falling-blocks.terms", "opponent"]),
  Game: withMessages(LiveTable, [
    ...BLOCKS_RUN_SECTIONS,
    "chat",
    "clock",
    "fairDice",
    "falling-blocks.duel",
  ]),
  Replay: withMessages(ReplayTable, BLOCKS_REPLAY_SECTIONS),
  Local: withMessages(GuestPlay, [
    ...BLOCKS_RUN_SECTIONS,
    "falling-blocks.guest",
    "falling-blocks.name",
    "falling-blocks.replay",
    "replay",
  ]),
};
