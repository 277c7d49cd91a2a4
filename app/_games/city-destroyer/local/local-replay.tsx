"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useHydrated } from "@/app/_ui/browser/use-browser";
import { recordOfKeptGame } from "@/app/_ui/local/local-game";
import { playPath } from "@/app/_ui/paths";
import { NoReplay } from "@/app/_ui/record/no-replay";
import { RecordReplay } from "@/app/_ui/record/record-replay";
import { VERSION } from "@/lib/games/city-destroyer";
import { KIND } from "@/lib/games/city-destroyer/rules/names";
import type { OpenedRecord } from "../../../_ui/game-ui";
import { cityRecordUi } from "../record-ui";
import { localSlot, outcomeOf, type LocalGame } from "./game";
import { useLocalNames } from "./use-local-names";

/** The replay of the finished game that this browser holds. */
export function LocalReplay(): ReactNode {
  const t = useTranslations("city-destroyer.local");
  const game = useHydrated() && localSlot.read();
  const back = { href: playPath(KIND), label: t("backToBoard") };
  if (game === false) return <noscript>{t("needsScripts")}</noscript>;
  if (game && outcomeOf(game)) return <Replayed game={game} back={back} />;
  return <NoReplay title={t("noReplay")} text={t("noReplayText")} back={back} />;
}

function Replayed({ game, back }: { game: LocalGame; back: OpenedRecord["back"] }): ReactNode {
  const names = useLocalNames(game);
  // It keeps the game that it opened with, even if another tab starts a new one.
  const [record] = useState(() =>
    recordOfKeptGame(game, {
      ...{ kind: KIND, rulesVersion: VERSION, names, outcome: outcomeOf(game) },
      choices: game.state.monsters.map((monster) => ({ monster })),
    }),
  );
  return record && <RecordReplay record={record} ui={cityRecordUi} back={back} />;
}
