import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Login } from "../browser/auth";
import { Field, NAME_INPUT } from "./fields";
import type { Submission } from "./use-submit";

export const LOGIN_FIELDS = ["username", "password"];

export function loginFrom(data: FormData): Login {
  return { username: String(data.get("username")), password: String(data.get("password")) };
}

interface LoginFieldsProps {
  isNew: boolean;
  submission: Submission;
  username?: string;
}

export function LoginFields({ isNew, submission, username }: LoginFieldsProps): ReactNode {
  const t = useTranslations("login");
  return (
    <>
      <Field
        label={t(isNew ? "username" : "who")}
        name="username"
        autoComplete="username"
        defaultValue={username}
        required
        hint={isNew ? t("usernameHint") : undefined}
        error={submission.errorAt("username")}
        {...NAME_INPUT}
      />
      <Field
        label={t("password")}
        name="password"
        type="password"
        autoComplete={isNew ? "new-password" : "current-password"}
        required
        hint={isNew ? t("passwordHint") : undefined}
        error={submission.errorAt("password")}
      />
    </>
  );
}
