"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { reloadAt, signIn, signUp } from "@/app/_ui/browser/auth";
import { ErrorText } from "@/app/_ui/forms/fields";
import { LOGIN_FIELDS, LoginFields, loginFrom } from "@/app/_ui/forms/login-fields";
import { useSubmit } from "@/app/_ui/forms/use-submit";

export function LoginForm({ isNew, next }: { isNew: boolean; next: string }): ReactNode {
  const t = useTranslations("login");
  const submission = useSubmit(LOGIN_FIELDS);
  const submit = submission.onSubmit(async (data) => {
    const answer = await (isNew ? signUp : signIn)(loginFrom(data));
    if (!answer.ok) return answer;
    reloadAt(next);
    return "leaving";
  });
  return (
    <form method="post" className="grid gap-4" onSubmit={submit}>
      <LoginFields isNew={isNew} submission={submission} />
      <ErrorText>{submission.error}</ErrorText>
      <button className="button primary large" {...submission.button}>
        {t(isNew ? "signUp.submit" : "signIn.submit")}
      </button>
      <noscript>{t("needsScripts")}</noscript>
    </form>
  );
}
