"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useHydrated } from "@/app/_ui/browser/use-browser";
import type { GameUi } from "@/app/_ui/game-ui";
import { heldRecord } from "@/app/_ui/record/held-record";
import { NoReplay } from "@/app/_ui/record/no-replay";
import { RecordReplay } from "@/app/_ui/record/record-replay";

export function HeldReplay({ replays }: { replays: Record<string, GameUi["Replay"]> }): ReactNode {
  const t = useTranslations("records");
  if (!useHydrated()) return <noscript>{t("picker.needsScripts")}</noscript>;
  const record = heldRecord();
  const Replay = record && replays[record.kind];
  if (record && Replay) return <RecordReplay {...{ record, Replay }} />;
  const back = { href: "/records", label: t("open") };
  return <NoReplay title={t("none")} text={t("noneText")} back={back} />;
}
