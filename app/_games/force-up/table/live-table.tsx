"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { readStored } from "@/app/_ui/browser/use-stored";
import { hasSeveralPeople, isYourTurn } from "@/app/_ui/players";
import { AlertsOffer } from "@/app/_ui/table/alerts-offer";
import { LiveBar } from "@/app/_ui/table/live-bar";
import { TroubleNote, type NoteProps } from "@/app/_ui/table/note";
import { stagedKey, type Staged } from "@/app/_ui/table/staged";
import { useClockNote } from "@/app/_ui/table/use-clock-note";
import { useComputerNote } from "@/app/_ui/table/use-computer-note";
import { useIdleButtons } from "@/app/_ui/table/use-idle-buttons";
import {
  useKnownGame,
  useLiveGame,
  type KnownGame,
  type LiveGame,
} from "@/app/_ui/table/use-live-game";
import { useSeen } from "@/app/_ui/table/use-seen";
import type { ForceUpTypes, State, Tip } from "@/lib/games/force-up/rules/schemas";
import { isDrafting, moverOf } from "@/lib/games/force-up/rules/state";
import type { GameProps } from "../../../_ui/game-ui";
import { tipsByTurn } from "../board/frames";
import { narrate, type Translate } from "../words";
import { describeEnding, namesOf, sideOf } from "./ending";
import { draftText, turnSummary } from "./notes";
import { Table } from "./table";
import { Goal } from "./table-view";
import { usePlayback } from "./use-playback";

/** However much was missed, only the turn before this one and this one are animated. */
function latestTurns(state: State, tips: Tip[]): Tip[] {
  const from = tips.findIndex((tip) => tip.type === "turn" && tip.turn === state.turn - 1);
  return tips.slice(Math.max(0, from));
}

/** What a player has yet to see on opening a game: the opponent's last turn, then their own drop. */
function openingTips({ game, recentTips }: KnownGame<ForceUpTypes>, state: State): Tip[] {
  if (isDrafting(state)) return isYourTurn(game) ? recentTips.slice(-1) : [];
  const current = tipsByTurn(recentTips).get(state.turn) ?? [];
  const untouched = !current.some((tip) => tip.type === "use");
  if (!state.result && !(isYourTurn(game) && untouched)) return [];
  return untouched && state.turn > 1 ? latestTurns(state, recentTips) : current;
}

function statusOf(t: Translate, live: LiveGame<ForceUpTypes>, state: State): NoteProps {
  const { game, recentTips, justSent } = live;
  const names = namesOf(game);
  if (game.outcome) {
    const { title, text } = describeEnding(t, game.outcome, names, sideOf(game.you));
    const { rematch } = game;
    const offer =
      rematch &&
      !rematch.gameId &&
      t("ending.rematch", { name: names[rematch.by]!, yours: String(rematch.by === game.you) });
    const rating = game.players.find((_, seat) => seat === game.you)?.rating;
    const change = rating
      ? t("ending.rating", { before: Math.round(rating.before), after: Math.round(rating.after) })
      : game.rated && game.endedEarly
        ? t("ending.early")
        : "";
    return { title, text: offer || `${text} ${change}`.trim(), tone: "accent" };
  }
  const drafting = isDrafting(state) && draftText(t, state);
  if (!isYourTurn(game)) {
    const title = t(justSent ? "notes.sent" : "notes.waiting", { name: names[moverOf(state)] });
    return {
      title,
      text: game.you === null ? t("notes.watching") : drafting || t("notes.waitingText"),
    };
  }
  if (drafting) {
    const text = `${narrate(t, recentTips.slice(-1), names)} ${drafting}`;
    return { title: t("notes.yourPick"), tone: "accent", text };
  }
  if (game.turnOpen)
    return { title: t("notes.stillYourTurn"), tone: "accent", text: t("notes.stillYourTurnText") };
  const lastTurn =
    state.turn > 2 && turnSummary(t, tipsByTurn(recentTips).get(state.turn - 1), names);
  return { title: t("notes.yourTurn"), tone: "accent", text: lastTurn || t("notes.yourTurnText") };
}

/** A stored game, played against someone elsewhere or the server's computer. */
export function LiveTable({
  game: initial,
  shareUrl,
  signedIn,
}: GameProps<ForceUpTypes>): ReactNode {
  const t = useTranslations("force-up");
  const you = sideOf(initial.you);
  const known = useKnownGame<ForceUpTypes>(initial);
  const opened = known.game.state ?? initial.state;
  const opening = openingTips(known, opened);
  const playback = usePlayback(you === null ? [] : [you], () => {
    const resumed = readStored<Staged<unknown>>(stagedKey(initial))?.version === known.game.version;
    return { state: opened, tips: resumed ? [] : opening };
  });
  const live = useLiveGame(known, (next, tips) => playback.show(next, latestTurns(next, tips)));
  const { game } = live;
  const state = game.state ?? opened;
  const idleButtons = useIdleButtons(live, signedIn);
  const clockNote = useClockNote(game);
  const computerNote = useComputerNote(game);
  useSeen(game);
  const waiting = game.status === "active" && !isYourTurn(game);
  return (
    <Table
      {...{ state, you, playback }}
      version={game.version}
      storageKey={stagedKey(game)}
      yourTurn={isYourTurn(game)}
      names={namesOf(game)}
      busy={live.busy}
      send={live.send}
      opensWithReplay={opening.length > 0}
      bar={
        <LiveBar {...{ live, shareUrl }}>
          <Goal win={state.win} />
        </LiveBar>
      }
      status={clockNote ?? computerNote ?? statusOf(t, live, state)}
      trouble={live.trouble && <TroubleNote trouble={live.trouble} gameId={game.id} />}
      onActivity={live.dismissTrouble}
      idleButtons={idleButtons}
      over={game.outcome !== null}
      clock={game.clock}
      offer={
        waiting &&
        hasSeveralPeople(game) &&
        live.justSent &&
        you !== null &&
        state.turn > 0 && <AlertsOffer username={namesOf(game)[you]} />
      }
    />
  );
}
