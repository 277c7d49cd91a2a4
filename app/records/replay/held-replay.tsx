"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { recordUiOf } from "@/app/_games/replays";
import { useHydrated } from "@/app/_ui/browser/use-browser";
import { heldRecord } from "@/app/_ui/record/held-record";
import { NoReplay } from "@/app/_ui/record/no-replay";
import { RecordReplay } from "@/app/_ui/record/record-replay";

export function HeldReplay(): ReactNode {
  const t = useTranslations("records");
  if (!useHydrated()) return <noscript>{t("picker.needsScripts")}</noscript>;
  const record = heldRecord();
  const ui = record && recordUiOf(record.kind);
  if (record && ui) return <RecordReplay {...{ record, ui }} />;
  const back = { href: "/records", label: t("open") };
  return <NoReplay title={t("none")} text={t("noneText")} back={back} />;
}
