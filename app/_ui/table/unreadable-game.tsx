"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { GameJson } from "@/lib/service/api/shapes";
import { Notice } from "../kit/notice";
import { resultOf } from "../players";
import { LiveBar } from "./live-bar";
import { TroubleNote } from "./note";
import { RecordLink } from "./table-bar";
import { useIdleButtons } from "./use-idle-buttons";
import { useKnownGame, useLiveGame } from "./use-live-game";

/** A game whose position cannot be drawn. It can still be ended and exported. */
export function UnreadableGame({
  initial,
  shareUrl,
  signedIn,
}: {
  initial: GameJson;
  shareUrl: string;
  signedIn: boolean;
}): ReactNode {
  const t = useTranslations();
  const live = useLiveGame(useKnownGame(initial), () => {});
  const idleButtons = useIdleButtons(live, signedIn);
  const result = resultOf(live.game);
  return (
    <main className="table-screen">
      <LiveBar {...{ live, shareUrl }}>
        {result && <span className="pill">{t(`results.${result}`)}</span>}
      </LiveBar>
      <div className="table-stage content-center">
        <Notice
          title={t("table.unreadableTitle")}
          text={t(result ? "table.unreadableOver" : "table.unreadableText")}
        >
          <RecordLink gameId={initial.id} />
        </Notice>
      </div>
      <div className="table-note" role="status">
        {live.trouble && <TroubleNote trouble={live.trouble} gameId={initial.id} />}
      </div>
      <div className="table-actions">{idleButtons}</div>
    </main>
  );
}
