"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/app/_ui/icon";
import { Link } from "@/app/_ui/link";
import { Notice } from "@/app/_ui/notice";
import type { NoteProps } from "@/app/_ui/table/note";
import { MENU_ITEM, TableBar } from "@/app/_ui/table/table-bar";
import { TableButton } from "@/app/_ui/table/table-button";
import { useHydrated } from "@/app/_ui/use-browser";
import { readStored, useStored } from "@/app/_ui/use-stored";
import { apply, outcome } from "@/lib/games/force-up/engine";
import type { Action, ForceUpTypes, State } from "@/lib/games/force-up/schemas";
import { rematchSettings } from "@/lib/games/force-up/seating";
import { isDrafting, moverOf, SIDES } from "@/lib/games/force-up/state";
import { playActions } from "@/lib/games/play-actions";
import type { Names, Translate } from "../words";
import { describeEnding } from "./ending";
import { draftText } from "./notes";
import {
  contextOf,
  ONE_SCREEN_KEY,
  ONE_SCREEN_STAGED_KEY,
  startOneScreenGame,
  type OneScreenGame,
} from "./one-screen-game";
import { Table } from "./table";
import { Goal } from "./table-view";
import { usePlayback } from "./use-playback";

const SET_UP = "/new?by=screen";

function statusOf(t: Translate, state: State, names: Names): NoteProps {
  const ending = outcome(state);
  if (ending) return { ...describeEnding(t, ending, names, null), tone: "accent" };
  return {
    title: t("notes.turnOf", { name: names[moverOf(state)] }),
    tone: "accent",
    text: isDrafting(state) ? draftText(t, state) : t("notes.yourTurnText"),
  };
}

/** Both sides at one screen, with no account and no server. */
export function OneScreenTable(): ReactNode {
  const t = useTranslations("force-up.oneScreen");
  const [game, save] = useStored<OneScreenGame>(ONE_SCREEN_KEY);
  const hydrated = useHydrated();
  if (game) return <Playing key={game.seed} game={game} save={save} />;
  return (
    <main className="grid min-h-dvh content-center p-4">
      {hydrated && (
        <Notice wholePage title={t("title")} text={t("none")}>
          <Link href={SET_UP} className="button primary">
            {t("setUp")}
          </Link>
        </Notice>
      )}
      <noscript className="text-center">{t("needsScripts")}</noscript>
    </main>
  );
}

function Playing({
  game,
  save,
}: {
  game: OneScreenGame;
  save(game: OneScreenGame): void;
}): ReactNode {
  const t = useTranslations("force-up");
  const { state, version } = game;
  const playback = usePlayback(SIDES, () => ({
    state,
    tips: version === 1 && !readStored(ONE_SCREEN_STAGED_KEY) ? game.tips : [],
  }));
  const names: Names = [t(`colors.${state.colors[0]}`), t(`colors.${state.colors[1]}`)];

  function send(actions: Action[], tipsShown: number): void {
    const played = playActions<ForceUpTypes>(
      { apply, outcome },
      state,
      moverOf(state),
      actions,
      contextOf(game),
    );
    if (!played.ok) return;
    const tips = played.steps.flatMap((step) => step.tips);
    save({ ...game, state: played.state, version: version + played.steps.length, tips });
    playback.show(played.state, tips.slice(tipsShown));
  }

  const setUp = (className: string): ReactNode => (
    <Link href={SET_UP} className={className}>
      <Icon name="plus" />
      {t("oneScreen.another")}
    </Link>
  );
  return (
    <Table
      {...{ state, version, names, playback, send }}
      you="both"
      over={state.result !== null}
      storageKey={ONE_SCREEN_STAGED_KEY}
      yourTurn={!state.result}
      bar={
        <TableBar
          title={t("oneScreen.title")}
          back={{ href: "/", label: t("oneScreen.back") }}
          menu={() => setUp(MENU_ITEM)}
        >
          <Goal win={state.win} />
        </TableBar>
      }
      status={statusOf(t, state, names)}
      idleButtons={
        state.result && (
          <>
            {setUp("button")}
            <TableButton
              primary
              onPress={() =>
                startOneScreenGame(rematchSettings(game.settings, state, 0), state.colors)
              }
            >
              {t("oneScreen.rematch")}
            </TableButton>
          </>
        )
      }
    />
  );
}
