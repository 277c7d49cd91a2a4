import { useTranslations } from "next-intl";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { Note, type NoteProps } from "@/app/_ui/table/note";
import { TableButton } from "@/app/_ui/table/table-button";
import type { Outcome } from "@/lib/engine/game";
import type { Tip } from "@/lib/games/cards/rules/schemas";
import { Felt } from "../felt/felt";
import { Log } from "../felt/log";
import { useResult } from "../felt/use-result";
import { ActionButtons } from "./action-buttons";
import { Assistant } from "./assistant";
import { useForcedMove } from "./preferences";
import type { ShownRoundEnd } from "./round-end";
import { RoundEndDialog } from "./round-end-dialog";
import { useHandles } from "./use-handles";
import { useTurn, type TurnOptions } from "./use-turn";
import { useTurnNote } from "./use-turn-note";

interface PlayTableProps extends TurnOptions {
  /** The card game's id, and that of the stored game if questions can be asked about it. */
  ids: { id: string; gameId?: string };
  names: string[];
  /** The players at this screen. */
  people: number[];
  outcome: Outcome | null;
  tips: Tip[];
  roundEnd: ShownRoundEnd | null;
  bar(tools: ReactNode): ReactNode;
  /** Takes the place of any other note. */
  trouble?: ReactNode;
  /** Takes the place of "waiting for". */
  waitingNote?: NoteProps | null;
  idleButtons: ReactNode;
}

/** A table at which cards are played. It does not know where the game is kept. */
export function PlayTable(props: PlayTableProps): ReactNode {
  const { view, ids, names, people, outcome, tips, roundEnd, busy } = props;
  const t = useTranslations("cards.table");
  const isShared = people.length > 1;
  const isOurs = !outcome && people.includes(view.player);
  // At a shared screen, nobody's cards show until their holder has asked for them.
  const [holder, setHolder] = useState<number | null>(null);
  // Everyone gathers to read how a round ended.
  if (holder !== null && (roundEnd || (isOurs && holder !== view.player))) setHolder(null);
  const isCurtained = isShared && isOurs && holder !== view.player;
  const me = isShared ? (isOurs && !isCurtained ? holder : null) : (people[0] ?? null);
  const isActive = isOurs && !isCurtained;

  const turn = useTurn(props, me, isActive);
  const handlesFor = useHandles(turn);
  const turnNote = useTurnNote();
  const result = useResult(outcome, view, names, me);
  useForcedMove(turn, isActive && !roundEnd);

  // A card or a button that has been played takes the keyboard's focus with it.
  const screen = useRef<HTMLElement>(null);
  const usesKeys = useRef(false);
  useEffect(() => {
    if (usesKeys.current && document.activeElement === document.body)
      screen
        .current!.querySelector<HTMLElement>(".cards-own button, .cards-actions button, .cards-own")
        ?.focus();
  });

  const name = names[view.player] ?? "";
  const hasLeft = me !== null && view.left.includes(me);
  const waiting = {
    title: t(isCurtained ? "passTo" : "waiting", { name }),
    text: hasLeft && t("youLeft"),
  };
  const note =
    result ?? (isActive ? turnNote(turn) : (!isCurtained && props.waitingNote) || waiting);
  return (
    <main
      ref={screen}
      className="casino cards-screen"
      onKeyDown={() => (usesKeys.current = true)}
      onPointerDown={() => (usesKeys.current = false)}
    >
      {props.bar(
        <>
          <span className="pill max-[24rem]:sr-only">
            {t("round", { round: view.round, most: view.mostRounds ?? 0 })}
          </span>
          <Assistant {...ids} {...{ turn, me }} />
        </>,
      )}
      <Felt
        table={turn.shown}
        deck={view.definition.deck}
        isOver={outcome !== null}
        {...{ names, me, handlesFor }}
      >
        {isCurtained && (
          <p className="self-center text-center text-muted">{t("curtain", { name })}</p>
        )}
      </Felt>
      <Log tips={[...tips, ...turn.tried.tips]} {...{ names, isShared }} />
      <div
        className="table-note [&>p:first-child]:whitespace-normal [&>p:last-child]:line-clamp-3"
        role="status"
      >
        {props.trouble || <Note {...note} />}
      </div>
      <div className="cards-actions">
        {isActive && <ActionButtons {...{ turn, names, busy }} />}
        {isCurtained && (
          <TableButton primary onPress={() => setHolder(view.player)}>
            {t("uncover", { name })}
          </TableButton>
        )}
        {!isOurs && props.idleButtons}
      </div>
      {roundEnd && !outcome && <RoundEndDialog end={roundEnd} {...{ names, isShared }} />}
    </main>
  );
}
