import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ApiForm, type FormField } from "@/app/_ui/forms/api-form";

/** A new password, and with it whatever shows that the account is theirs. */
export function ResetForm({
  fields = [],
  fixed,
}: {
  fields?: FormField[];
  fixed?: object;
}): ReactNode {
  const t = useTranslations();
  const password = {
    name: "newPassword",
    label: t("account.newPassword"),
    hint: t("login.passwordHint"),
    type: "password",
    autoComplete: "new-password",
  };
  return (
    <ApiForm
      path="password-resets/complete"
      fields={[...fields, password]}
      fixed={fixed}
      submit={t("reset.submit")}
      tone="primary"
      next="/sign-in?reset=1"
    />
  );
}
