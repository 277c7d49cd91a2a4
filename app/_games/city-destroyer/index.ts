import { withMessages } from "@/app/_ui/messages/with-messages";
import type { CityTypes } from "@/lib/games/city-destroyer/rules/schemas";
import type { GameUi } from "../../_ui/game-ui";
import { Thumbnail } from "./board/thumbnail";
import { LiveTable, LocalPlay, ReplayTable, SetupForm } from "./screens";
import { CITY_PLAY_SECTIONS, CITY_REPLAY_SECTIONS } from "./sections";
import { sampleView } from "./setup/sample";
import { SeatFields } from "./setup/seat-fields";
import { Name, Terms, Title } from "./setup/terms";

export const cityDestroyerUi: GameUi<CityTypes> = {
  ...{ Name, Title, Terms, Thumbnail, sampleView },
  Setup: withMessages(SetupForm, [
    "city-destroyer.abilities",
    "city-destroyer.layouts",
    "city-destroyer.monsters",
    "city-destroyer.setup",
    "city-destroyer.tips",
    "clock",
    "opponent",
  ]),
  SeatFields: withMessages(SeatFields, [
    "city-destroyer.abilities",
    "city-destroyer.monsters",
    "city-destroyer.setup",
  ]),
  Game: withMessages(LiveTable, [...CITY_PLAY_SECTIONS, "chat", "computer", "fairDice"]),
  Replay: withMessages(ReplayTable, CITY_REPLAY_SECTIONS),
  Local: withMessages(LocalPlay, [
    ...CITY_PLAY_SECTIONS,
    "city-destroyer.local",
    "city-destroyer.name",
    "city-destroyer.tips",
    "computer",
  ]),
};
