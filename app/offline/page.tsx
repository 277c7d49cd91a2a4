import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { KeepOffline } from "@/app/_ui/kit/keep-offline";
import { Link } from "../_ui/kit/link";
import { Notice } from "../_ui/kit/notice";
import { titled } from "../_ui/server/titled";

export const generateMetadata = titled("meta.pages.offline");

/** The service worker shows this at the address of any page that it cannot fetch. */
export default function OfflinePage(): ReactNode {
  const t = useTranslations("errors");
  return (
    <main className="grid min-h-dvh content-center p-4">
      <Notice wholePage title={t("offlineTitle")} text={t("offlineText")}>
        <Link href="/play" className="button primary">
          {t("playOffline")}
        </Link>
        <a href="" className="button">
          {t("retry")}
        </a>
      </Notice>
      <KeepOffline />
    </main>
  );
}
