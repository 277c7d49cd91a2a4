import Negotiator from "negotiator";
import { LANGUAGE_NAMES } from "./language-names";

export type Locale = keyof typeof LANGUAGE_NAMES;

/** English is first, so it is what `Accept-Language: *` gets. */
export const LOCALES = Object.keys(LANGUAGE_NAMES) as Locale[];

const YEAR_SECONDS = 365 * 24 * 60 * 60;

function known(tag: string | undefined): Locale | undefined {
  return LOCALES.find((locale) => locale === tag);
}

/** The language that was picked, or else the best that the browser asks for, or else English. */
export function localeOf(headers: Pick<Headers, "get">): Locale {
  const picked = /(?:^|;\s*)locale=([^;]*)/.exec(headers.get("cookie") ?? "")?.[1];
  const asked = { headers: { "accept-language": headers.get("accept-language") ?? "*" } };
  return known(picked) ?? known(new Negotiator(asked).language(LOCALES)) ?? "en";
}

/** For a `Set-Cookie` header. Safari keeps a cookie that a script has set for a week only. */
export function localeCookie(locale: Locale): string {
  return `locale=${locale}; Path=/; Max-Age=${YEAR_SECONDS}; SameSite=Lax`;
}

/** A language as the database holds it, where a later release may have put one unknown to this. */
export function storedLocale(tag: string | undefined): Locale {
  return known(tag) ?? "en";
}
