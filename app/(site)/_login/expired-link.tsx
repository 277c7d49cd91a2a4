import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/kit/link";
import { Notice } from "@/app/_ui/kit/notice";

export function ExpiredLink({ again }: { again: string }): ReactNode {
  const t = useTranslations("reset");
  return (
    <Notice wholePage title={t("expired")} text={t("expiredText")}>
      <Link href={again} className="button primary">
        {t("again")}
      </Link>
    </Notice>
  );
}
