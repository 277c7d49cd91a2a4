import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { ApiForm } from "@/app/_ui/forms/api-form";
import { Link } from "@/app/_ui/kit/link";
import { Notice } from "@/app/_ui/kit/notice";
import { Section } from "@/app/_ui/kit/section";
import type { SearchParams } from "@/app/_ui/paths";
import { titled } from "@/app/_ui/server/titled";
import { findTicket } from "@/lib/service/ownership/tickets";
import { ExpiredLink } from "../_login/expired-link";

export const generateMetadata = titled("meta.pages.confirmEmail");

export default async function ConfirmEmailPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const t = await getTranslations("channels.confirm");
  const query = await searchParams;
  if (query.done) {
    return (
      <Notice wholePage title={t("done")} text={t("doneText")}>
        <Link href="/account/alerts" className="button primary">
          {t("settings")}
        </Link>
      </Notice>
    );
  }
  const ticket = String(query.ticket);
  const found = await findTicket(ticket, "email", new Date());
  if (!found?.email) return <ExpiredLink again="/account/alerts" />;
  return (
    <Section
      wholePage
      title={t("title")}
      text={t("text", { address: found.email, name: found.user.username })}
    >
      <ApiForm
        path="email-confirmations"
        fixed={{ ticket }}
        submit={t("submit")}
        tone="primary"
        next="/confirm-email?done=1"
      />
    </Section>
  );
}
