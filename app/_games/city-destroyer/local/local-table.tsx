import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from "react";
import { Link } from "@/app/_ui/kit/link";
import { LocalBar } from "@/app/_ui/local/local-bar";
import { COMPUTER, PERSON, tipsSince } from "@/app/_ui/local/local-game";
import { newGamePath, playPath } from "@/app/_ui/paths";
import type { NoteProps } from "@/app/_ui/table/note";
import { MENU_ITEM } from "@/app/_ui/table/table-bar";
import { TableButton } from "@/app/_ui/table/table-button";
import { lateAt } from "@/lib/games/city-destroyer/rules/engine";
import { KIND } from "@/lib/games/city-destroyer/rules/names";
import type { CityTypes } from "@/lib/games/city-destroyer/rules/schemas";
import { other, viewOf } from "@/lib/games/city-destroyer/rules/state";
import type { LocalProps } from "../../../_ui/game-ui";
import { moverNote } from "../table/notes";
import { Standing } from "../table/standing";
import { Table } from "../table/table";
import { usePlayback } from "../table/use-playback";
import { useThinker } from "../thinker/use-thinker";
import { describeEnding, latestMoves, narrate } from "../words";
import {
  outcomeOf,
  playLocally,
  resignerOf,
  resignLocally,
  startRematch,
  type LocalGame,
} from "./game";
import { useLocalNames } from "./use-local-names";

/** A timer can fire a moment early, when the rules would not take the move yet. */
const TIMER_SLACK_MS = 20;

export function LocalTable({ game, nodes }: LocalProps & { game: LocalGame }): ReactNode {
  const t = useTranslations("city-destroyer");
  const shared = useTranslations("computer");
  const { state, computer, version } = game;
  const names = useLocalNames(game);
  const outcome = outcomeOf(game);
  const you = computer ? PERSON : null;
  const hasEnded = outcome !== null;
  const view = useMemo(() => viewOf(state, you ?? state.mover, hasEnded), [state, you, hasEnded]);
  const playback = usePlayback(view);
  const isVeiled = view.city !== state.city;

  const [shown, setShown] = useState(version);
  if (shown !== version) {
    setShown(version);
    playback.show(view, isVeiled ? [] : tipsSince<CityTypes>(game, shown));
  }

  const ask = useThinker();
  const [failedAt, setFailedAt] = useState<number | null>(null);
  const failed = failedAt === version;
  const computersTurn = !outcome && computer !== undefined && state.mover === COMPUTER;
  useEffect(() => {
    if (!computersTurn || failed) return;
    const fail = (): void => setFailedAt(game.version);
    const job = { view: viewOf(game.state, COMPUTER), level: game.computer!, nodes };
    ask("move", job).then((actions) => playLocally(game, actions) || fail(), fail);
  }, [ask, computersTurn, failed, game, nodes]);

  const takenAt = outcome ? null : lateAt(state);
  const takeMove = useEffectEvent(() => playLocally(game, [{ type: "late" }]));
  useEffect(() => {
    if (takenAt === null) return;
    const timer = setTimeout(takeMove, takenAt - Date.now() + TIMER_SLACK_MS);
    return () => clearTimeout(timer);
  }, [takenAt]);

  function status(): NoteProps {
    if (outcome) return { ...describeEnding(t, outcome, names, you), tone: "accent" };
    if (failed) return { title: t("local.failed"), tone: "danger", text: t("local.failedText") };
    if (computersTurn) return { title: shared("thinking") };
    const title = computer ? t("notes.yourTurn") : t("local.turnOf", { name: names[state.mover] });
    return moverNote(t, view, title, narrate(t, latestMoves(tipsSince<CityTypes>(game, 0)), names));
  }

  const afterGame = outcome && (
    <>
      <Link href={`${playPath(KIND)}/replay`} className="button">
        {t("local.replay")}
      </Link>
      <TableButton primary onPress={() => startRematch(game)}>
        {t("local.again")}
      </TableButton>
    </>
  );
  const retry = failed && (
    <button className="button primary col-span-2" onClick={() => setFailedAt(null)}>
      {t("local.retry")}
    </button>
  );
  return (
    <Table
      {...{ view, names, you, outcome, playback }}
      yourTurn={!outcome && !computersTurn}
      send={(actions) => playLocally(game, actions)}
      status={status()}
      idleButtons={afterGame || retry}
      bar={
        <LocalBar
          kind={KIND}
          title={t("name")}
          back={{ href: "/city-destroyer", label: t("local.back") }}
          resigning={
            outcome
              ? null
              : { winner: names[other(resignerOf(game))], confirm: () => resignLocally(game) }
          }
          menu={
            <Link
              href={newGamePath(KIND, { by: computer ? "computer" : "screen" })}
              className={MENU_ITEM}
            >
              {t("local.newGame")}
            </Link>
          }
        >
          <Standing city={(playback.frame?.before ?? view).city} />
        </LocalBar>
      }
    />
  );
}
