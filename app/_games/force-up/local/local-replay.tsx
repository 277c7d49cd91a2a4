"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useHydrated } from "@/app/_ui/browser/use-browser";
import { NoReplay } from "@/app/_ui/record/no-replay";
import { RecordReplay } from "@/app/_ui/record/record-replay";
import { forceUpRecordUi } from "../record-ui";
import type { LocalGame } from "./game";
import { recordOfLocalGame } from "./record";
import { readLocalGame } from "./storage";
import { useLocalNames } from "./use-local-names";

/** The replay of the game that this browser holds. */
export function LocalReplay(): ReactNode {
  const t = useTranslations("force-up.local");
  const game = useHydrated() && readLocalGame();
  const back = { href: "/play", label: t("backToBoard") };
  if (game === false) return <noscript>{t("noReplayText")}</noscript>;
  if (game?.events?.length) return <Replayed game={game} back={back} />;
  return <NoReplay title={t("noReplay")} text={t("noReplayText")} back={back} />;
}

function Replayed({
  game,
  back,
}: {
  game: LocalGame;
  back: { href: string; label: string };
}): ReactNode {
  const names = useLocalNames(game);
  // It keeps the game that it opened with, even if another tab starts a new one.
  const [record] = useState(() => recordOfLocalGame(game, names));
  return record && <RecordReplay record={record} ui={forceUpRecordUi} back={back} />;
}
