import de from "./de.json";
import en from "./en.json";
import es from "./es.json";

export const messages = { en, de, es };

declare module "../../../service/texts/catalogue" {
  interface GameMessages {
    "falling-blocks": typeof en;
  }
}
