import { createTranslator } from "next-intl";
import { LOCALE, messages } from "./catalogue";

/** For text that is written outside any page: errors, alerts and emails. */
export const translate = createTranslator({ locale: LOCALE, messages });
