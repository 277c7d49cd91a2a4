import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from "react";
import { Icon } from "@/app/_ui/kit/icon";
import { afterRequest, recordOfKeptGame, tipsSince } from "@/app/_ui/local/local-game";
import { downloadRecord } from "@/app/_ui/record/download";
import { MENU_ITEM, TableBar } from "@/app/_ui/table/table-bar";
import { TableButton } from "@/app/_ui/table/table-button";
import { cardGames as rules } from "@/lib/games/cards";
import { chooseAction, USUAL_LEVEL } from "@/lib/games/cards/computer";
import type { Action, CardTypes } from "@/lib/games/cards/rules/schemas";
import { useResult } from "../felt/use-result";
import { InlineReplay } from "../replay/inline-replay";
import { PlayTable } from "../table/play-table";
import { Preferences } from "../table/preferences";
import { useRoundEnd } from "../table/round-end";
import { useStaged } from "../table/use-staged";
import { useAbout } from "../words/use-about";
import { localSlot, STAGED_KEY, startLocalGame, type LocalGame } from "./game";
import { ReplaceDialog } from "./replace-dialog";

/** So that people can follow what the computer does. */
const COMPUTER_PAUSE_MS = 650;

export function LocalTable({ game }: { game: LocalGame }): ReactNode {
  const t = useTranslations("cards.local");
  const { state, seats, settings, seed, version, from } = game;
  const names = seats.map(({ name }) => name);
  const people = seats.flatMap(({ isComputer }, seat) => (isComputer ? [] : seat));
  const outcome = rules.outcome(state);
  const isComputers = !outcome && !people.includes(state.player);
  const viewer = people.includes(state.player) ? state.player : people[0]!;
  const view = useMemo(() => rules.view(state, viewer), [state, viewer]);
  const [staged, onStage] = useStaged(STAGED_KEY, version);
  const [isReplaying, setReplaying] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const tips = tipsSince(game, 0).map((tip) => rules.viewTip(tip, viewer)!);
  const roundEnd = useRoundEnd(tips, view, people);
  const me = people.length === 1 ? viewer : null;
  const result = useResult(outcome, view, names, me);
  const { name: title } = useAbout()(settings.definition, state.definition);

  function play(actions: Action[]): void {
    const next = afterRequest<CardTypes, LocalGame>(
      rules,
      game,
      { seat: state.player, actions },
      new Date(),
    );
    onStage([]);
    if (next) localSlot.advance(game, next);
  }
  const playComputer = useEffectEvent(() =>
    play([chooseAction(rules.view(state, state.player), USUAL_LEVEL, Date.now() >>> 0)]),
  );
  const isPaused = isAsking || roundEnd !== null;
  useEffect(() => {
    if (!isComputers || isPaused) return;
    const timer = setTimeout(playComputer, COMPUTER_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isComputers, isPaused, seed, version]);

  function download(): void {
    const facts = {
      kind: rules.kind,
      rulesVersion: rules.version,
      names,
      outcome,
      choices: seats.map(() => ({})),
    };
    downloadRecord(recordOfKeptGame(game, facts)!);
  }
  const again = (): void => startLocalGame(settings, seats, from);

  if (isReplaying)
    return (
      <InlineReplay
        tips={tipsSince(game, 0)}
        deck={state.definition.deck}
        {...{ names, title, me, result }}
        onBack={() => setReplaying(false)}
      />
    );
  const menu = (close: () => void): ReactNode => (
    <>
      <button className={MENU_ITEM} onClick={() => (close(), outcome ? again() : setAsking(true))}>
        <Icon name="undo" />
        {t("dealAgain")}
      </button>
      {outcome && (
        <button className={MENU_ITEM} onClick={download}>
          <Icon name="download" />
          {t("record")}
        </button>
      )}
      <Preferences />
    </>
  );
  return (
    <PlayTable
      {...{ view, names, people, outcome, staged, onStage, tips, roundEnd }}
      ids={{ id: settings.definition }}
      busy={false}
      onSend={play}
      idleButtons={
        outcome && (
          <>
            <TableButton onPress={() => setReplaying(true)}>{t("replay")}</TableButton>
            <TableButton primary onPress={again}>
              {t("again")}
            </TableButton>
          </>
        )
      }
      bar={(tools) => (
        <TableBar
          kind={rules.kind}
          title={title}
          back={{ href: from, label: t("back") }}
          menu={menu}
        >
          {tools}
          {isAsking && <ReplaceDialog onConfirm={again} onClose={() => setAsking(false)} />}
        </TableBar>
      )}
    />
  );
}
