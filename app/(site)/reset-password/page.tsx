import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Section } from "@/app/_ui/kit/section";
import type { SearchParams } from "@/app/_ui/paths";
import { titled } from "@/app/_ui/server/titled";
import { findTicket } from "@/lib/service/ownership/tickets";
import { ExpiredLink } from "../_login/expired-link";
import { ResetForm } from "../_login/reset-form";

export const generateMetadata = titled("meta.pages.reset");

export default async function ResetPasswordPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const t = await getTranslations();
  const ticket = String((await searchParams).ticket);
  const found = await findTicket(ticket, "password", new Date());
  if (!found) return <ExpiredLink again="/forgot-password" />;
  return (
    <Section
      wholePage
      title={t("meta.pages.reset")}
      text={t(found.email ? "reset.text" : "reset.operatorText")}
    >
      <ResetForm fixed={{ ticket }} />
    </Section>
  );
}
