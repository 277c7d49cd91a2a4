"use client";

import { useLocale, useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useOptimistic, useState, useTransition, type ReactNode } from "react";
import { LANGUAGE_NAMES } from "@/lib/platform/i18n/language-names";
import { post } from "../browser/api";
import { Icon } from "./icon";

/** The page is rendered again in place, so a half-made turn or a filled-in form stays. */
export function LanguagePicker({ className }: { className: string }): ReactNode {
  const t = useTranslations("common");
  const router = useRouter();
  const [shown, setShown] = useOptimistic<string>(useLocale());
  const [, startTransition] = useTransition();
  const [failure, setFailure] = useState("");
  const pick = (locale: string): void =>
    startTransition(async () => {
      setShown(locale);
      const answer = await post("language", { locale });
      setFailure(answer.ok ? "" : (answer.problem?.detail ?? t("unreachable")));
      if (answer.ok) startTransition(router.refresh);
    });
  return (
    <>
      <div className={`language-picker ${className}`}>
        <Icon name="globe" />
        <span aria-hidden>{LANGUAGE_NAMES[shown as keyof typeof LANGUAGE_NAMES]}</span>
        <select
          aria-label={t("language")}
          value={shown}
          onChange={(event) => pick(event.target.value)}
        >
          {Object.entries(LANGUAGE_NAMES).map(([locale, name]) => (
            <option key={locale} value={locale} lang={locale}>
              {name}
            </option>
          ))}
        </select>
      </div>
      {failure && (
        <p role="alert" className="basis-full text-sm text-danger">
          {failure}
        </p>
      )}
    </>
  );
}
