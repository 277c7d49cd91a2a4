import { getRequestConfig } from "next-intl/server";
import { headers } from "next/headers";
import { CATALOGUES } from "./catalogue";
import { localeOf } from "./locales";

export default getRequestConfig(async () => {
  const locale = localeOf(await headers());
  // The server does not know the reader's zone: app/_ui/kit/time.tsx formats times in the browser.
  return { locale, messages: CATALOGUES[locale], timeZone: "UTC" };
});
