import { getTranslations } from "next-intl/server";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { ApiForm } from "@/app/_ui/forms/api-form";
import { Section } from "@/app/_ui/kit/section";
import { titled } from "@/app/_ui/server/titled";
import { isId } from "@/lib/platform/db/ids";

export const generateMetadata = titled("meta.pages.unsubscribe");

export default async function UnsubscribePage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const t = await getTranslations("channels.unsubscribe");
  const { id } = await params;
  if (!isId(id)) notFound();
  return (
    <Section wholePage title={t("title")} text={t("text")}>
      <ApiForm
        path={`channels/${id}/unsubscribe`}
        submit={t("submit")}
        tone="primary"
        done={t("done")}
      />
    </Section>
  );
}
