"use client";

import { useTranslations } from "next-intl";
import { useRef, type ReactNode } from "react";
import { request } from "./api";
import { Link } from "./link";
import { Notice } from "./notice";
import { usePoll } from "./use-poll";

/** Says that the database is away, and loads the page again once it is back. */
export function DatabaseAway(): ReactNode {
  const t = useTranslations("errors");
  const justLoaded = useRef(true);
  usePoll(async () => {
    // The first poll comes at once, and could make the page reload without a pause.
    if (justLoaded.current) justLoaded.current = false;
    else if ((await request("/api/health", {})).ok) location.reload();
  }, null);
  return (
    <main className="grid min-h-dvh content-center p-4">
      <Notice wholePage title={t("awayTitle")} text={t("awayText")}>
        <a href="" className="button primary">
          {t("retry")}
        </a>
        <Link href="/play" className="button">
          {t("playMeanwhile")}
        </Link>
      </Notice>
    </main>
  );
}
