import { db } from "../../platform/db/client";
import { storedLocale, type Locale } from "../../platform/i18n/locales";

/** The language in which a player is written to. */
export async function languageOf(userId: string): Promise<Locale> {
  const user = await db().user.findUnique({ where: { id: userId }, select: { locale: true } });
  return storedLocale(user?.locale);
}

export async function setLanguage(userId: string, locale: Locale): Promise<void> {
  await db().user.update({ where: { id: userId }, data: { locale } });
}
