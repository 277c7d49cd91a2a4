import type { z } from "zod";
import de from "zod/v4/locales/de.js";
import es from "zod/v4/locales/es.js";
import type { Locale } from "./locales";

/** An issue is worded in English already. */
const WORDINGS: Record<Locale, z.core.$ZodErrorMap | null> = {
  en: null,
  es: es().localeError,
  de: de().localeError,
};

/** zod's own words for an issue, which has to carry its input. */
export function describeIssue(issue: z.core.$ZodIssue, locale: Locale): string {
  const worded = WORDINGS[locale]?.(issue as z.core.$ZodRawIssue);
  return typeof worded === "string" ? worded : issue.message;
}
