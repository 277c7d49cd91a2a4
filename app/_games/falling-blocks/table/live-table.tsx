"use client";

import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { useHydrated } from "@/app/_ui/browser/use-browser";
import { Countdown } from "@/app/_ui/kit/countdown";
import { Link } from "@/app/_ui/kit/link";
import { playPath } from "@/app/_ui/paths";
import { isYourTurn, opponentsOf } from "@/app/_ui/players";
import { MuteButton } from "@/app/_ui/sound/mute-button";
import { LiveBar } from "@/app/_ui/table/live-bar";
import { TroubleNote } from "@/app/_ui/table/note";
import { TableButton } from "@/app/_ui/table/table-button";
import { useClockNote } from "@/app/_ui/table/use-clock-note";
import { useIdleButtons } from "@/app/_ui/table/use-idle-buttons";
import { useKnownGame, useLiveGame } from "@/app/_ui/table/use-live-game";
import { useSeen } from "@/app/_ui/table/use-seen";
import { KIND } from "@/lib/games/falling-blocks/rules/limits";
import { isDuel } from "@/lib/games/falling-blocks/rules/referee";
import type { BlocksTypes } from "@/lib/games/falling-blocks/rules/schemas";
import type { GameProps } from "../../../_ui/game-ui";
import { ControlsDialog } from "../controls/controls-dialog";
import { forgetRun } from "../play/saved-run";
import { runIdOf } from "../play/saved-run-keys";
import { DuelWells } from "./duel-wells";
import { duelNote } from "./duel-note";
import { ResultScreen, ScoreLine } from "./result-screen";
import { SoloScores } from "./solo-scores";
import { StoredRun } from "./stored-run";

/** A stored run: solo, or one half of a duel. */
export function LiveTable({
  game: initial,
  shareUrl,
  signedIn,
}: GameProps<BlocksTypes>): ReactNode {
  const t = useTranslations("falling-blocks");
  const live = useLiveGame(useKnownGame<BlocksTypes>(initial), () => {});
  const { game } = live;
  const view = game.state ?? initial.state;
  const duel = isDuel(view);
  const hydrated = useHydrated();
  const idleButtons = useIdleButtons(live, signedIn);
  const clockNote = useClockNote(game);
  const [adjusting, setAdjusting] = useState(false);
  useSeen(game);

  const awaited = isYourTurn(game);
  useEffect(() => {
    if (!awaited && game.you !== null) forgetRun(runIdOf({ gameId: game.id, seat: game.you }));
  }, [awaited, game.id, game.you]);
  const unstarted = awaited && view.startedAt[game.you!] === null;
  // Only a duel's one attempt has to be asked for.
  const [startedHere, setStartedHere] = useState(unstarted && !duel);
  const sendStart = (): void => void live.send([{ type: "start" }], 0);
  const start = (): void => (setStartedHere(true), sendStart());
  const startAtOnce = useEffectEvent(sendStart);
  useEffect(() => {
    if (unstarted && !duel) startAtOnce();
  }, [unstarted, duel]);

  const bar = (tools: ReactNode): ReactNode => (
    <LiveBar
      {...{ live, shareUrl }}
      back={duel ? undefined : { href: `/${KIND}`, label: t("run.back") }}
    >
      {tools}
    </LiveBar>
  );
  const trouble = live.trouble && (
    <div role="alert" className="text-center *:line-clamp-none">
      <TroubleNote trouble={live.trouble} gameId={game.id} />
    </div>
  );

  if (awaited && !unstarted && hydrated)
    return <StoredRun {...{ live, view, bar }} fresh={startedHere} />;

  const startButtons = awaited && (
    <>
      <TableButton onPress={() => setAdjusting(true)}>{t("controls.title")}</TableButton>
      <TableButton primary waiting={!hydrated || live.busy || !unstarted} onPress={start}>
        {t("run.start")}
      </TableButton>
    </>
  );
  const replayLink = (
    <Link href={`/games/${game.id}/replay`} className="button">
      {t("result.watch")}
    </Link>
  );
  const restingBar = bar(
    <>
      {game.clock && !game.outcome && (
        <span className="pill tabular-nums empty:hidden">
          <Countdown clock={game.clock} />
        </span>
      )}
      <MuteButton />
    </>,
  );
  const dialog = adjusting && <ControlsDialog onClose={() => setAdjusting(false)} />;

  if (duel) {
    const { title, text } = (!awaited && clockNote) || duelNote(t, game, opponentsOf(game));
    const home = (
      <Link href="/" className="button primary">
        {t("result.home")}
      </Link>
    );
    return (
      <ResultScreen
        bar={restingBar}
        {...{ title, text }}
        actions={
          startButtons ||
          idleButtons || (
            <>
              {replayLink}
              {home}
            </>
          )
        }
      >
        {trouble}
        <DuelWells {...{ game, view }} />
        {dialog}
      </ResultScreen>
    );
  }
  const [run] = view.runs;
  const again = (
    <Link href={playPath(KIND)} className="button primary">
      {t(game.you === null ? "result.play" : "result.again")}
    </Link>
  );
  return (
    <ResultScreen
      bar={restingBar}
      title={t(game.outcome ? "result.over" : "result.solo")}
      text={run && <ScoreLine {...run} />}
      actions={
        startButtons || (
          <>
            {replayLink}
            {again}
          </>
        )
      }
    >
      {trouble}
      {game.outcome && <SoloScores gameId={game.id} />}
      {dialog}
    </ResultScreen>
  );
}
