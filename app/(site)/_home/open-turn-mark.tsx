"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useStored } from "@/app/_ui/browser/use-stored";
import type { Staged } from "@/app/_ui/table/staged";

interface OpenTurnMarkProps {
  storageKey: string;
  version: number;
  /** The server holds part of this turn. Moves that are only staged are known to the browser alone. */
  begun: boolean;
}

export function OpenTurnMark({ storageKey, version, begun }: OpenTurnMarkProps): ReactNode {
  const t = useTranslations("home");
  const [staged] = useStored<Staged<unknown>>(storageKey);
  return (
    (begun || staged?.version === version) && <span className="pill lit mr-1">{t("turnOpen")}</span>
  );
}
