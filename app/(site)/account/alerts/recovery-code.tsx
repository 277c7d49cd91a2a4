"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { ApiForm, type FormField } from "@/app/_ui/forms/api-form";
import { ShownOnce } from "../shown-once";

export function RecoveryCode({
  fields,
  replaces,
}: {
  fields: FormField[];
  replaces: boolean;
}): ReactNode {
  const t = useTranslations("channels.recovery");
  const [made, setMade] = useState<{ code: string } | null>(null);
  if (made) return <ShownOnce text={t("keep")} secret={made.code} />;
  return (
    <ApiForm
      path="me/recovery-code"
      fields={fields}
      submit={t(replaces ? "replace" : "make")}
      onAnswer={setMade}
    />
  );
}
