import { useTranslations } from "next-intl";
import { useState, type ComponentType, type ReactNode } from "react";
import type { GameTypes } from "@/lib/engine/game";
import { useHydrated } from "../../browser/use-browser";
import type { ReplayProps } from "../../game-ui";
import { playPath } from "../../paths";
import { NoReplay } from "../../record/no-replay";
import { RecordReplay } from "../../record/record-replay";
import { recordOfKeptGame, type KeptGame } from "./kept-game";
import type { LocalGames } from "./local-games";

interface LocalReplayProps<T extends GameTypes, Game extends KeptGame<T>> {
  games: LocalGames<T, Game>;
  Replay: ComponentType<ReplayProps<T>>;
  /** For a game that hides nothing, and so can be replayed before it is over. */
  whileRunning?: boolean;
}

/** The replay of the game that this browser holds. */
export function LocalReplayScreen<T extends GameTypes, Game extends KeptGame<T>>(
  props: LocalReplayProps<T, Game>,
): ReactNode {
  const t = useTranslations("local");
  return useHydrated() ? <Replayed {...props} /> : <noscript>{t("needsScripts")}</noscript>;
}

function Replayed<T extends GameTypes, Game extends KeptGame<T>>({
  games,
  Replay,
  whileRunning,
}: LocalReplayProps<T, Game>): ReactNode {
  const t = useTranslations();
  // It keeps the game that it opened with, even if another tab starts a new one.
  const [record] = useState(() => {
    const game = games.read();
    if (!game || (games.isUnderWay(game) && !whileRunning)) return null;
    return recordOfKeptGame(games, game, games.namesOf(game, t));
  });
  const back = { href: playPath(games.rules.kind), label: t("local.backToBoard") };
  if (record) return <RecordReplay {...{ record, Replay, back }} />;
  const title = t(whileRunning ? "local.noReplay" : "local.noneFinished");
  return <NoReplay {...{ title, back }} text={t("local.noReplayText")} />;
}
