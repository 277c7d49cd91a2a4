"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "./_ui/kit/link";
import { Notice } from "./_ui/kit/notice";

export default function ErrorPage({ retry }: { retry(): void }): ReactNode {
  const t = useTranslations("errors");
  return (
    <main className="grid min-h-dvh content-center p-4">
      <Notice wholePage title={t("failedTitle")} text={t("failedText")}>
        <button className="button primary" onClick={retry}>
          {t("retry")}
        </button>
        <Link href="/" className="button">
          {t("home")}
        </Link>
      </Notice>
    </main>
  );
}
