// Apart from locales.ts, so that the picker does not bring its library to the browser.

/** Each language as its own speakers call it. */
export const LANGUAGE_NAMES = { en: "English", es: "Español", de: "Deutsch" };
