import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { ApiForm } from "@/app/_ui/forms/api-form";
import { Section } from "@/app/_ui/kit/section";
import { titled } from "@/app/_ui/server/titled";
import { config } from "@/lib/platform/config";
import { ResetForm } from "../_login/reset-form";

export const generateMetadata = titled("meta.pages.forgot");

export default async function ForgotPasswordPage(): Promise<ReactNode> {
  const t = await getTranslations();
  return (
    <div className="mx-auto grid max-w-sm grid-cols-1 gap-4">
      <h1 className="text-3xl">{t("meta.pages.forgot")}</h1>
      {config().email && (
        <Section title={t("reset.byEmail")}>
          <ApiForm
            path="password-resets"
            fields={[{ name: "who", label: t("reset.who") }]}
            submit={t("reset.send")}
            tone="primary"
            done={t("reset.sent")}
          />
        </Section>
      )}
      <Section title={t("reset.byCode")} text={t("reset.codeText")}>
        <ResetForm
          fields={[
            { name: "username", label: t("login.username"), autoComplete: "username" },
            { name: "recoveryCode", label: t("channels.recovery.title") },
          ]}
        />
      </Section>
      <p className="text-muted">{t("reset.byOperator")}</p>
    </div>
  );
}
