import { createTranslator } from "next-intl";
import { CATALOGUES, messages } from "./catalogue";
import type { Locale } from "./locales";

/** English, for the command line. */
export const translate = createTranslator({ locale: "en", messages });

export type Translator = typeof translate;

// A translator remembers the messages that it has parsed.
const translators: Partial<Record<Locale, Translator>> = { en: translate };

/** For text that is written outside any page: errors, alerts and emails. */
export function translatorFor(locale: Locale): Translator {
  return (translators[locale] ??= createTranslator({ locale, messages: CATALOGUES[locale] }));
}
