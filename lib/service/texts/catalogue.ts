import { createTranslator } from "next-intl";
import type { Say } from "../../engine/voice";
import type { Locale } from "../../platform/i18n/locales";
import { ALL_SERVERS } from "../../games/servers";
import { SITE_MESSAGES } from "../../platform/i18n/translate";

/**
 * Each game adds its texts here, under its kind.
 * @public
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface GameMessages {}

type Catalogue = (typeof SITE_MESSAGES)["en"] & Pick<GameMessages, keyof GameMessages>;

declare module "next-intl" {
  interface AppConfig {
    Locale: Locale;
    Messages: Catalogue;
  }
}

/** The texts of the site and of every game. */
export function catalogueFor(locale: Locale): Catalogue {
  const games = ALL_SERVERS.map(({ kind, messages }) => [kind, messages[locale]]);
  return { ...SITE_MESSAGES[locale], ...Object.fromEntries(games) };
}

const translators: Partial<Record<Locale, Say>> = {};

/** A translator for the whole catalogue, outside any page. */
export function sayIn(locale: Locale): Say {
  return (translators[locale] ??= createTranslator({
    locale,
    messages: catalogueFor(locale),
  }) as unknown as Say);
}
