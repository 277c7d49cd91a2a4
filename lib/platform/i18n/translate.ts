import { createTranslator } from "next-intl";
import type { Locale } from "./locales";
import de from "./messages/de.json";
import en from "./messages/en.json";
import es from "./messages/es.json";

/** The site's own texts. Each game brings its own. */
export const SITE_MESSAGES: Record<Locale, typeof en> = { en, es, de };

/** English, for the command line. */
export const translate = createTranslator({ locale: "en", messages: en });
export type Translator = typeof translate;

// A translator remembers the messages that it has parsed.
const translators: Partial<Record<Locale, Translator>> = { en: translate };

/** For text that is written outside any page: alerts and emails. */
export function translatorFor(locale: Locale): Translator {
  return (translators[locale] ??= createTranslator({ locale, messages: SITE_MESSAGES[locale] }));
}
