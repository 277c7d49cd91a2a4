"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useRef, useState, type ReactNode } from "react";
import { post, type Failure } from "@/app/_ui/api";
import { ErrorText, Field } from "@/app/_ui/forms/fields";
import { useSubmit } from "@/app/_ui/forms/use-submit";

export function PasswordForm({ username, isSet }: { username: string; isSet: boolean }): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const form = useRef<HTMLFormElement>(null);
  const [changed, setChanged] = useState(false);
  const { busy, onSubmit, errorAt, error } = useSubmit(["currentPassword", "newPassword"]);

  async function change(data: FormData): Promise<Failure | "done"> {
    setChanged(false);
    const answer = await post("me/password", Object.fromEntries(data));
    if (!answer.ok) return answer;
    form.current?.reset();
    setChanged(true);
    router.refresh();
    return "done";
  }

  return (
    <form
      ref={form}
      method="post"
      className="grid gap-4"
      onSubmit={(event) => onSubmit(change)(event)}
    >
      <p className="text-muted">{t(isSet ? "account.passwordText" : "account.noPassword")}</p>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={username} />
      {isSet && (
        <Field
          label={t("account.currentPassword")}
          name="currentPassword"
          type="password"
          autoComplete="current-password"
          required
          error={errorAt("currentPassword")}
        />
      )}
      <Field
        label={t("account.newPassword")}
        name="newPassword"
        type="password"
        autoComplete="new-password"
        required
        hint={t("login.passwordHint")}
        error={errorAt("newPassword")}
      />
      <ErrorText>{error}</ErrorText>
      <button className="button" disabled={busy}>
        {t(isSet ? "account.changePassword" : "account.setPassword")}
      </button>
      <p role="status" className="font-medium text-accent empty:absolute">
        {changed && t("account.passwordChanged")}
      </p>
    </form>
  );
}
