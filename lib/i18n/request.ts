import { getRequestConfig } from "next-intl/server";
import { LOCALE, messages } from "./catalogue";

// The server does not know the reader's zone: app/_ui/time.tsx formats times in the browser.
export default getRequestConfig(() => ({ locale: LOCALE, messages, timeZone: "UTC" }));
