import { getRequestConfig } from "next-intl/server";
import { headers } from "next/headers";
import { localeOf } from "../../platform/i18n/locales";
import { catalogueFor } from "./catalogue";

export default getRequestConfig(async () => {
  const locale = localeOf(await headers());
  // The server does not know the reader's zone: app/_ui/kit/time.tsx formats times in the browser.
  return { locale, messages: catalogueFor(locale), timeZone: "UTC" };
});
