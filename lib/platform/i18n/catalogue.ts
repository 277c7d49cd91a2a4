import type { Locale } from "./locales";
import { messages as de } from "./messages/de";
import { messages } from "./messages/en";
import { messages as es } from "./messages/es";

/** Every text of the site, in English. */
export { messages };

export const CATALOGUES: Record<Locale, typeof messages> = { en: messages, es, de };

declare module "next-intl" {
  interface AppConfig {
    Locale: Locale;
    Messages: typeof messages;
  }
}
