"use client";

import { useTranslations } from "next-intl";
import { useMemo, type ComponentType, type ReactNode } from "react";
import type { OpenedRecord, ReplayedGame, ReplayProps } from "@/app/_ui/game-ui";
import type { GameTypes } from "@/lib/engine/game";
import type { Say } from "@/lib/engine/voice";
import { rulesOf } from "@/lib/games/registry";
import type { GameRecord } from "@/lib/service/api/shapes";
import { verifyRecord, type Verdict } from "@/lib/service/records/verify";
import { describeVerdict } from "@/lib/service/records/words";
import { useShownNames } from "../messages/use-shown-names";
import { NoReplay } from "./no-replay";

interface RecordReplayProps<T extends GameTypes> {
  /** One that `checkRecord` accepts. It is verified anew whenever it is another object. */
  record: GameRecord;
  /** That of the record's kind. */
  Replay: ComponentType<ReplayProps<T>>;
  /** To the page that opens records, unless given. */
  back?: OpenedRecord["back"];
}

/**
 * As much of a record as is safe to draw: of a finished game, the steps that fit. Only a verified
 * game keeps its outcome, and so only that can be analysed.
 */
function gameOf<T extends GameTypes>(record: GameRecord, verdict: Verdict): ReplayedGame<T> | null {
  const players = record.players.map((player) => ({ rating: null, ...player }));
  const game = {
    ...record,
    players,
    outcome: verdict.status === "verified" ? record.outcome : null,
  } as ReplayedGame<T>;
  if (verdict.status === "running") return game;
  if (!verdict.replayed) return null;
  const { state, steps } = verdict.replayed;
  const view = rulesOf(record.kind)!.view(state, record.you, record.outcome !== null);
  return { ...game, state: view, events: game.events?.slice(0, steps) };
}

/** A whole screen that replays a record, with no help from the server. */
export function RecordReplay<T extends GameTypes>({
  record,
  Replay,
  back: wayBack,
}: RecordReplayProps<T>): ReactNode {
  const t = useTranslations("records");
  const say = useTranslations() as Say;
  const verdict = useMemo(() => verifyRecord(record), [record]);
  const shown = useShownNames(record);
  const game = useMemo(() => gameOf<T>(shown, verdict), [shown, verdict]);
  const back = wayBack ?? { href: "/records", label: t("openAnother") };
  if (game) return <Replay key={record.id} game={game} opened={{ record, verdict, back }} />;

  const names = shown.players.map(({ username }) => username);
  const why =
    verdict.status === "misfit"
      ? describeVerdict({ say, names }, record, verdict)
      : { title: t("cannotShow"), text: t("cannotShowText") };
  return <NoReplay {...why} back={back} />;
}
