import { forceUp } from "..";
import type { GameServer } from "../../../service/play/game-server";
import de from "../messages/de.json";
import en from "../messages/en.json";
import es from "../messages/es.json";

export const forceUpServer: GameServer = {
  kind: forceUp.kind,
  messages: { en, de, es },
  account: null,
};

declare module "../../../service/texts/catalogue" {
  interface GameMessages {
    "force-up": typeof en;
  }
}
