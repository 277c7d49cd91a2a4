import { NextIntlClientProvider } from "next-intl";
import { createElement as element } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect } from "vitest";
import { catalogueFor } from "../../lib/service/texts/catalogue";

/** A component's HTML. A message that is missing, or lacks an argument, fails the test. */
export function rendered(child, locale = "en") {
  const onError = (error) => expect.unreachable(error.message);
  const settings = { locale, messages: catalogueFor(locale), timeZone: "UTC", onError };
  return renderToStaticMarkup(element(NextIntlClientProvider, settings, child));
}
