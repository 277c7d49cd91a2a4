"use client";

import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { request } from "./_ui/api";
import { DatabaseAway } from "./_ui/database-away";
import { Link } from "./_ui/link";
import { Notice } from "./_ui/notice";

export default function ErrorPage({ retry }: { retry(): void }): ReactNode {
  const t = useTranslations("errors");
  const [isAway, setAway] = useState(false);
  // The database may have gone in the middle of the page, after proxy.ts found it there.
  useEffect(() => {
    void request("/api/health", {}).then((answer) =>
      setAway(!answer.ok && answer.problem?.code === "database-away"),
    );
  }, []);
  if (isAway) return <DatabaseAway />;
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
