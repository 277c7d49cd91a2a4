"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Notice } from "./_ui/kit/notice";

export default function ErrorPage({ retry }: { retry(): void }): ReactNode {
  const t = useTranslations("errors");
  return (
    <main className="grid min-h-dvh content-center p-4">
      <Notice wholePage title={t("failedTitle")} text={t("failedText")}>
        <button className="button primary" onClick={retry}>
          {t("retry")}
        </button>
        {/* eslint-disable-next-line @next/next/no-html-link-for-pages -- Every page loads this file, and Link would come twice. */}
        <a href="/" className="button">
          {t("home")}
        </a>
      </Notice>
    </main>
  );
}
