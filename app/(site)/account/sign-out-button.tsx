"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { reloadAt, signOut } from "@/app/_ui/browser/auth";
import { turnPushOff } from "@/app/_ui/browser/push";
import { ErrorText } from "@/app/_ui/forms/fields";
import { useSubmit } from "@/app/_ui/forms/use-submit";

export function SignOutButton(): ReactNode {
  const t = useTranslations("account");
  const { button, run, error } = useSubmit();
  const leave = (): Promise<void> =>
    run(async () => {
      // Whoever uses this browser next must not get their alerts.
      await turnPushOff();
      const answer = await signOut();
      if (!answer.ok) return answer;
      reloadAt("/");
      return "leaving";
    });
  return (
    <>
      <button className="button" {...button} onClick={leave}>
        {t("signOut")}
      </button>
      <ErrorText>{error}</ErrorText>
    </>
  );
}
