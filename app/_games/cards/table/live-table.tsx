"use client";

import type { ReactNode } from "react";
import { useHydrated } from "@/app/_ui/browser/use-browser";
import { Countdown } from "@/app/_ui/kit/countdown";
import { LiveBar } from "@/app/_ui/table/live-bar";
import { TroubleNote } from "@/app/_ui/table/note";
import { stagedKey } from "@/app/_ui/table/staged";
import { useClockNote } from "@/app/_ui/table/use-clock-note";
import { useIdleButtons } from "@/app/_ui/table/use-idle-buttons";
import { useKnownGame, useLiveGame } from "@/app/_ui/table/use-live-game";
import { useSeen } from "@/app/_ui/table/use-seen";
import { seatsPlaying } from "@/lib/games/cards/rules/engine";
import type { CardTypes } from "@/lib/games/cards/rules/schemas";
import type { GameProps } from "../../../_ui/game-ui";
import { namesOf } from "../felt/use-result";
import { PlayTable } from "./play-table";
import { Preferences } from "./preferences";
import { useRoundEnd } from "./round-end";
import { useStaged } from "./use-staged";

export function LiveTable({
  game: initial,
  shareUrl,
  signedIn,
  answersQuestions,
}: GameProps<CardTypes> & { answersQuestions: boolean }): ReactNode {
  const live = useLiveGame(useKnownGame<CardTypes>(initial), () => {});
  const { game } = live;
  const { you, outcome, clock } = game;
  const view = game.state ?? initial.state;
  const [staged, onStage] = useStaged(stagedKey(game), game.version);
  const hydrated = useHydrated();
  const people = view.hosts.flatMap((host, player) => (host === you ? player : []));
  const roundEnd = useRoundEnd(live.recentTips, view, people);
  const playing = seatsPlaying(view);
  useSeen(game);
  return (
    <PlayTable
      {...{ view, staged, outcome, people, roundEnd }}
      ids={{
        id: game.settings.definition,
        gameId: answersQuestions && you !== null ? game.id : undefined,
      }}
      names={namesOf(game.players, game.settings)}
      tips={live.recentTips}
      busy={live.busy || !hydrated}
      onStage={(actions) => (live.dismissTrouble(), onStage(actions))}
      onSend={live.send}
      trouble={live.trouble && <TroubleNote trouble={live.trouble} gameId={game.id} />}
      waitingNote={useClockNote(game, playing)}
      idleButtons={useIdleButtons(live, signedIn, playing)}
      bar={(tools) => (
        <LiveBar {...{ live, shareUrl }} seatsPlaying={playing} entries={<Preferences />}>
          {clock && !outcome && (
            <span className="pill tabular-nums empty:hidden">
              <Countdown clock={clock} />
            </span>
          )}
          {tools}
        </LiveBar>
      )}
    />
  );
}
