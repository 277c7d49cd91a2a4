"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "./icon";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** The choice goes in a cookie, so that the server paints the next page in the right theme. */
function switchTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
  dataset.theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
  document.cookie = `theme=${dataset.theme}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

/** For a page that was painted without the cookie. */
export function restoreTheme(): void {
  const theme = /(?:^|; )theme=(dark|light)/.exec(document.cookie)?.[1];
  if (theme) document.documentElement.dataset.theme = theme;
}

export function ThemeToggle({ className }: { className: string }): ReactNode {
  const t = useTranslations("common");
  return (
    <button className={className} onClick={switchTheme}>
      <Icon name="theme" />
      {t("switchTheme")}
    </button>
  );
}
