import { withMessages } from "@/app/_ui/messages/with-messages";
import type { ForceUpTypes } from "@/lib/games/force-up/rules/schemas";
import type { GameUi } from "../../_ui/game-ui";
import { sampleView } from "./board/sample";
import { Thumbnail } from "./board/thumbnail";
import { Name, SeatFields, Terms, Title } from "./pages/terms";
import { LiveTable, LocalPlay, ReplayTable, SetupForm } from "./screens";
import { REPLAY_SECTIONS, TABLE_SECTIONS } from "./sections";

export const forceUpUi: GameUi<ForceUpTypes> = {
  Name,
  Setup: withMessages(SetupForm, [
    "clock",
    "force-up.colors",
    "force-up.faults",
    "force-up.powers",
    "force-up.presets",
    "force-up.setup",
    "force-up.size",
    "force-up.terms",
    "opponent",
  ]),
  Title,
  Terms,
  SeatFields,
  Thumbnail,
  sampleView,
  Game: withMessages(LiveTable, [
    ...TABLE_SECTIONS,
    "chat",
    "computer",
    "fairDice",
    "force-up.ending",
  ]),
  Replay: withMessages(ReplayTable, REPLAY_SECTIONS),
  Local: withMessages(LocalPlay, [
    ...TABLE_SECTIONS,
    "computer",
    "force-up.demo",
    "force-up.demos",
    "force-up.ending",
    "force-up.local",
    "force-up.presets",
    "force-up.setup",
    "force-up.size",
    "meta",
    "opponent",
  ]),
};
