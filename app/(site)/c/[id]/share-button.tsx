"use client";

import { useTranslations } from "next-intl";
import type { MouseEvent, ReactNode } from "react";
import { Icon } from "@/app/_ui/kit/icon";

/** The system's share sheet where there is one; elsewhere, as on plain HTTP, a new email. */
export function ShareButton({ url }: { url: string }): ReactNode {
  const t = useTranslations("invitation");
  const text = t("shareText");
  function share(event: MouseEvent): void {
    if (!("share" in navigator)) return;
    event.preventDefault();
    // It rejects when the sheet is simply closed.
    navigator.share({ text, url }).catch(() => {});
  }
  return (
    <a
      href={`mailto:?subject=${encodeURIComponent(text)}&body=${encodeURIComponent(url)}`}
      className="button"
      onClick={share}
    >
      <Icon name="share" />
      {t("share")}
    </a>
  );
}
