import { withMessages } from "@/app/_ui/messages/with-messages";
import type { CardTypes } from "@/lib/games/cards/rules/schemas";
import type { GameUi } from "../../_ui/game-ui";
import { Thumbnail } from "./art/thumbnail";
import { Name, sampleView, Terms, Title } from "./pages/terms";
import { LocalPlay, ReplayTable } from "./screens";
import { CARDS_PLAY_SECTIONS, CARDS_REPLAY_SECTIONS } from "./sections";
import { Setup } from "./setup/setup";
import { StoredGame } from "./table/stored-game";

export const cardsUi: GameUi<CardTypes> = {
  ...{ Name, Title, Terms, Thumbnail, sampleView },
  SeatFields: () => null,
  Setup: withMessages(Setup, ["cards.setup", "clock", "opponent"]),
  Game: withMessages(StoredGame, [...CARDS_PLAY_SECTIONS, "chat", "clock", "fairDice"]),
  Replay: withMessages(ReplayTable, CARDS_REPLAY_SECTIONS),
  Local: withMessages(LocalPlay, [...CARDS_PLAY_SECTIONS, "cards.local", "replay"]),
};
