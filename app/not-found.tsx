import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "./_ui/kit/link";
import { Notice } from "./_ui/kit/notice";

export default function NotFoundPage(): ReactNode {
  const t = useTranslations("errors");
  return (
    <main className="grid min-h-dvh content-center p-4">
      <Notice wholePage title={t("missingTitle")} text={t("missingText")}>
        <Link href="/" className="button primary">
          {t("home")}
        </Link>
      </Notice>
    </main>
  );
}
