"use client";

import { useLocale } from "next-intl";
import type { ReactNode } from "react";
import { useHydrated } from "../browser/use-browser";

const FIELDS: Intl.DateTimeFormatOptions = {
  year: "numeric",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
};

/** The site's one way to show a time: in the reader's zone, or as UTC, so labelled, until that is known. */
export function Time({ at }: { at: string }): ReactNode {
  const locale = useLocale();
  const hydrated = useHydrated();
  const options = hydrated
    ? FIELDS
    : { ...FIELDS, timeZone: "UTC", timeZoneName: "short" as const };
  return (
    // Node and browsers space a time differently; the key makes sure that the server's text goes.
    <time key={String(hydrated)} dateTime={at} suppressHydrationWarning>
      {new Date(at).toLocaleString(locale, options)}
    </time>
  );
}
