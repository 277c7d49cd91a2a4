"use client";

import { useTranslations } from "next-intl";
import { useMemo, useState, type ReactNode } from "react";
import { Note } from "@/app/_ui/table/note";
import { ReplayBar } from "@/app/_ui/table/replay-bar";
import { ReplayControls } from "@/app/_ui/table/replay-controls";
import { useEscape } from "@/app/_ui/table/use-escape";
import { useReplay } from "@/app/_ui/table/use-replay";
import type { Power } from "@/lib/games/force-up/names";
import type { ForceUpTypes, State, Tip } from "@/lib/games/force-up/schemas";
import { afterTip, beforeTips } from "@/lib/games/force-up/tips";
import type { ReadableGame } from "../../game-ui";
import { Board } from "../board/board";
import { tipsByTurn } from "../board/frames";
import { narrate } from "../words";
import { walkGrid } from "./arrow-keys";
import { describeEnding, namesOf, sideOf } from "./ending";
import { frameNote, powerNote, turnSummary } from "./notes";
import { TableView } from "./table-view";
import { usePlayback } from "./use-playback";

type Game = ReadableGame<ForceUpTypes>;

/** Each turn's tips and the position that they end in, from the empty board on. */
function turnsOf({ state, events = [] }: Game): { tips: Tip[]; state: State }[] {
  const all = events.flatMap((event) => event.tips);
  let position = beforeTips(state, all);
  return [...tipsByTurn(all).values()].map((tips) => {
    position = tips.reduce(afterTip, position);
    return { tips, state: position };
  });
}

export function ReplayTable({ game, turn: firstShown }: { game: Game; turn: number }): ReactNode {
  const t = useTranslations("force-up");
  const turns = useMemo(() => turnsOf(game), [game]);
  const playback = usePlayback([]);
  const { frame } = playback;
  const [explained, setExplained] = useState<Power | null>(null);
  const replay = useReplay({
    firstShown,
    lastTurn: turns.length - 1,
    animating: Boolean(frame),
    onTurn(turn, stepped) {
      setExplained(null);
      playback.skip();
      playback.show(turns[turn]!.state, stepped ? turns[turn]!.tips : []);
    },
  });
  useEscape(playback.skip);

  const { turn, lastTurn } = replay;
  const { state, tips } = turns[turn]!;
  const names = namesOf(game);
  const you = sideOf(game.you);
  const ending = turn === lastTurn && game.outcome && describeEnding(t, game.outcome, names, you);
  const heading = turn === 0 ? t("replay.start") : t("replay.turn", { turn, lastTurn });
  const summary =
    turnSummary(t, tips, names) ?? t("replay.startText", { name: names[state.first] });
  const resting = ending
    ? {
        title: t("replay.last", { heading, ending: ending.title }),
        text: `${summary} ${ending.text}`,
      }
    : { title: heading, text: summary };

  return (
    <TableView
      {...{ state, names, playback }}
      you={you ?? 0}
      over
      controls={{
        selected: explained,
        isReady: () => null,
        onPress: (power) => setExplained(power === explained ? null : power),
      }}
      bar={<ReplayBar game={game} replay={replay} />}
      stage={<Board {...{ state, frame, names, t }} onGridKey={walkGrid} />}
      note={
        <Note
          {...((frame && frameNote(t, frame, names)) ||
            (explained ? powerNote(t, state, explained) : resting))}
        />
      }
      announcement={`${resting.title} ${narrate(t, tips, names)}`}
      actions={<ReplayControls {...replay} />}
    />
  );
}
