"use client";

import { useLocale } from "next-intl";
import { useEffect } from "react";
import { serviceWorker } from "../browser/service-worker";
import { restoreTheme } from "./theme-toggle";

/** Has the service worker bring its copy of the game up to date. See public/sw-offline.js. */
export function KeepOffline(): null {
  const locale = useLocale();
  useEffect(() => {
    // A copy is fetched without cookies, so it does not know the reader's theme.
    restoreTheme();
    // In development a script changes and keeps its name, so a copy would be stale.
    if (process.env.NODE_ENV !== "production" || !("serviceWorker" in navigator)) return;
    serviceWorker().then(
      ({ active }) => active?.postMessage({ type: "keep-offline", locale }),
      // A browser may say no; online, the game is the same without.
      () => {},
    );
  }, [locale]);
  return null;
}
