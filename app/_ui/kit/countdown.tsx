"use client";

import { useTranslations } from "next-intl";
import { useSyncExternalStore, type ReactNode } from "react";
import type { ClockJson } from "@/lib/service/api/shapes";
import { serverNow } from "../browser/api";

function everySecond(notify: () => void): () => void {
  const timer = setInterval(notify, 1000);
  return () => clearInterval(timer);
}

/** The mover's time left. Until the browser takes over, `fallback` stands in. */
export function Countdown({ clock, fallback }: { clock: ClockJson; fallback?: string }): ReactNode {
  const t = useTranslations("clock");
  const now = useSyncExternalStore(
    everySecond,
    () => Math.floor(serverNow() / 1000),
    () => null,
  );
  // Only the server can say so, since it may be down and give the time back.
  if (clock.overdue) return t("overdue");
  if (clock.pausedUntil) return t("paused");
  if (now === null || !clock.deadline) return fallback;
  const seconds = Math.max(
    0,
    Math.min(clock.turnSeconds, Math.floor(Date.parse(clock.deadline) / 1000) - now),
  );
  const [minutes, hours, days] = [60, 3600, 86_400].map((unit) => Math.floor(seconds / unit)) as [
    number,
    number,
    number,
  ];
  if (days > 0) return t("days", { days, hours: hours % 24 });
  if (hours > 0) return t("hours", { hours, minutes: minutes % 60 });
  return t("minutes", { minutes, seconds: String(seconds % 60).padStart(2, "0") });
}
