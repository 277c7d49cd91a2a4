import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { PostButton } from "@/app/_ui/forms/post-button";
import { LanguagePicker } from "@/app/_ui/kit/language-picker";
import { Section } from "@/app/_ui/kit/section";
import { LANGUAGE_NAMES } from "@/lib/platform/i18n/language-names";
import type { Locale } from "@/lib/platform/i18n/locales";

/** The account's language can differ from this browser's, which the picker alone could not mend. */
export function Language({ stored }: { stored: Locale }): ReactNode {
  const t = useTranslations("account");
  const locale = useLocale();
  return (
    <Section title={t("language")} text={t("languageText")}>
      <LanguagePicker className="button" />
      {stored !== locale && (
        <>
          <p>{t("alertsLanguage", { language: LANGUAGE_NAMES[stored] })}</p>
          <PostButton path="language" body={{ locale }}>
            {t("useForAlerts")}
          </PostButton>
        </>
      )}
    </Section>
  );
}
