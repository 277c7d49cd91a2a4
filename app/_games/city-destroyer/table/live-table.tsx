"use client";

import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useRef, type ReactNode } from "react";
import { Link } from "@/app/_ui/kit/link";
import { hasSeveralPeople, isYourTurn } from "@/app/_ui/players";
import { AfterGame } from "@/app/_ui/table/after-game";
import { AlertsOffer } from "@/app/_ui/table/alerts-offer";
import { LiveBar } from "@/app/_ui/table/live-bar";
import { TroubleNote, type NoteProps } from "@/app/_ui/table/note";
import { useClockNote } from "@/app/_ui/table/use-clock-note";
import { useComputerNote } from "@/app/_ui/table/use-computer-note";
import { useIdleButtons } from "@/app/_ui/table/use-idle-buttons";
import { useKnownGame, useLiveGame, type LiveGame } from "@/app/_ui/table/use-live-game";
import { useSeen } from "@/app/_ui/table/use-seen";
import type { Action, CityTypes, Side, View } from "@/lib/games/city-destroyer/rules/schemas";
import { pointsFor } from "@/lib/games/city-destroyer/rules/shop";
import { awaitsReady, other } from "@/lib/games/city-destroyer/rules/state";
import type { GameProps } from "../../../_ui/game-ui";
import { useProgress } from "../use-progress";
import { describeEnding, latestMoves, narrate, type Names, type Translate } from "../words";
import { moverNote } from "./notes";
import { Standing } from "./standing";
import { Table } from "./table";
import { useNames } from "./use-names";
import { usePlayback } from "./use-playback";

/** Long enough after a limit's end for the server to have taken the move. */
const LATE_CHECK_MS = 900;
const RESEND_MS = 500;
/** However much was missed, no more moves than a Double and its answer are animated. */
const MOST_ANIMATED = 3;

function statusOf(t: Translate, live: LiveGame<CityTypes>, view: View, names: Names): NoteProps {
  const { game, recentTips, justSent } = live;
  const { outcome, rematch } = game;
  const you = game.you as Side | null;
  if (outcome) {
    const { title, text } = describeEnding(t, outcome, names, you);
    if (you === null) return { title, text, tone: "accent" };
    const rating = game.players[you]!.rating;
    const gains = t("ending.gains", {
      points: pointsFor(view, you, outcome.winners.includes(you)),
      rated: String(rating !== null),
      before: Math.round(rating?.before ?? 0),
      after: Math.round(rating?.after ?? 0),
    });
    const offer =
      rematch &&
      !rematch.gameId &&
      t("ending.rematch", { name: names[rematch.by]!, yours: String(rematch.by === you) });
    return {
      title,
      text: offer || `${text} ${game.endedEarly ? t("ending.early") : gains}`,
      tone: "accent",
    };
  }
  // A move that was hidden for a while never came as tips, so the latest known one may be older.
  const latest = latestMoves(recentTips);
  const isCurrent =
    latest[0]?.type === "strike" && (view.extraMove || latest[0].seat !== view.mover);
  const lastMove = isCurrent ? narrate(t, latest, names) : "";
  if (isYourTurn(game)) return moverNote(t, view, t("notes.yourTurn"), lastMove);
  const title = t(justSent ? "notes.sent" : "notes.waiting", { name: names[view.mover] });
  const isVeiled = awaitsReady(view) && you !== other(view.mover);
  return { title, text: isVeiled ? t("notes.veiled") : lastMove };
}

/** A stored game, played against someone elsewhere or the server's computer. */
export function LiveTable({ game: initial, shareUrl, signedIn }: GameProps<CityTypes>): ReactNode {
  const t = useTranslations("city-destroyer");
  const known = useKnownGame<CityTypes>(initial);
  const opened = known.game.state ?? initial.state;
  const isNews = isYourTurn(known.game) && opened.limited[opened.mover] === 0 && !opened.hinted;
  const playback = usePlayback(opened, isNews ? latestMoves(known.recentTips) : []);
  const live = useLiveGame(known, (next, tips) =>
    playback.show(
      next,
      tips.some(({ type }) => type === "strike") ? latestMoves(tips, MOST_ANIMATED) : tips,
    ),
  );
  const { game } = live;
  const view = game.state ?? opened;
  const you = game.you as Side | null;
  const names = useNames(game, view);
  const inCampaign = view.campaign && you !== null;
  const spending = live.recentTips.findLast((tip) => "seat" in tip && tip.seat === you);
  const progress = useProgress(inCampaign, spending);
  const idleButtons = useIdleButtons(live, signedIn);
  const clockNote = useClockNote(game);
  const computerNote = useComputerNote(game);
  useSeen(game);

  const refresh = useEffectEvent(live.refresh);
  useEffect(() => {
    if (view.dueAt === null) return;
    const timer = setTimeout(refresh, view.limitSeconds * 1000 + LATE_CHECK_MS);
    return () => clearTimeout(timer);
  }, [view.dueAt, view.limitSeconds]);

  // After an outage the seconds run on at once, so a move that did not get through cannot wait for a press.
  const lastSent = useRef<Action[]>([]);
  const resend = useEffectEvent(() => live.send(lastSent.current, 0));
  const isStuck = live.trouble?.kind === "unsent" && view.dueAt !== null && !live.busy;
  useEffect(() => {
    if (!isStuck || lastSent.current[0]?.type !== "strike") return;
    const timer = setTimeout(resend, RESEND_MS);
    return () => clearTimeout(timer);
  }, [isStuck]);

  const wonLevel = inCampaign && game.outcome?.winners.includes(you);
  const toMap = (
    <Link href="/city-destroyer" className={wonLevel ? "button primary col-span-2" : "button"}>
      {t(wonLevel ? "buttons.onward" : "buttons.map")}
    </Link>
  );
  const justMoved = game.status === "active" && !isYourTurn(game) && live.justSent;
  return (
    <Table
      {...{ view, names, you, playback }}
      outcome={game.outcome}
      clock={game.clock}
      yourTurn={isYourTurn(game)}
      busy={live.busy}
      send={(actions) => void live.send((lastSent.current = actions), 0)}
      stock={inCampaign ? (progress?.powerUps ?? null) : undefined}
      bar={
        <LiveBar
          {...{ live, shareUrl }}
          back={inCampaign ? { href: "/city-destroyer", label: t("table.toMap") } : undefined}
        >
          <Standing city={(playback.frame?.before ?? view).city} />
        </LiveBar>
      }
      status={clockNote ?? computerNote ?? statusOf(t, live, view, names)}
      trouble={live.trouble && <TroubleNote trouble={live.trouble} gameId={game.id} />}
      onActivity={live.dismissTrouble}
      idleButtons={
        wonLevel ? (
          toMap
        ) : inCampaign && game.outcome ? (
          <AfterGame live={live}>{toMap}</AfterGame>
        ) : (
          idleButtons
        )
      }
      offer={
        justMoved && hasSeveralPeople(game) && you !== null && <AlertsOffer username={names[you]} />
      }
    />
  );
}
