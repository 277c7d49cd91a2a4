"use client";

import { useTranslations } from "next-intl";
import { useRef, useState, type ReactNode } from "react";
import { post } from "@/app/_ui/browser/api";
import { ErrorText, Option } from "@/app/_ui/forms/fields";
import type { EmailMode } from "@/lib/service/api/alerts";

const MODES = ["instant", "digest", "off"] as const;
const DIGEST_LOCAL_HOUR = 8;

function digestHourInUtc(): number {
  return new Date(new Date().setHours(DIGEST_LOCAL_HOUR, 0)).getUTCHours();
}

export function EmailModePicker({ mode: stored }: Pick<EmailMode, "mode">): ReactNode {
  const t = useTranslations("channels.email");
  const [mode, setMode] = useState(stored);
  const [failed, setFailed] = useState(false);
  // Arrow keys pass through the options faster than they are saved, so the choices queue up.
  const saving = useRef(Promise.resolve());
  function choose(next: typeof mode): void {
    setMode(next);
    saving.current = saving.current.then(async () => {
      const answer = await post("me/email/mode", { mode: next, digestHour: digestHourInUtc() });
      setFailed(!answer.ok);
    });
  }
  return (
    <>
      <div role="radiogroup" aria-label={t("when")} className="grid grid-cols-3 gap-2">
        {MODES.map((option) => (
          <Option
            key={option}
            name="email-mode"
            checked={option === mode}
            onChange={() => choose(option)}
          >
            {t(`${option}.label`)}
          </Option>
        ))}
      </div>
      <p className="text-sm text-muted">{t(`${mode}.text`)}</p>
      <ErrorText>{failed && t("notSaved")}</ErrorText>
    </>
  );
}
