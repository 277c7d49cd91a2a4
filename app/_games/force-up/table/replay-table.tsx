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
import { DraftPool } from "./draft-pool";
import { describeEnding, namesOf, sideOf } from "./ending";
import { frameNote, powerNote, turnSummary } from "./notes";
import type { PowerControls } from "./power-button";
import { Goal, TableView } from "./table-view";
import { usePlayback } from "./use-playback";

type Game = ReadableGame<ForceUpTypes>;

/**
 * Each step's tips and the position that they end in, by turn. Turn 0 is the empty board with both
 * sets full, so a draft's picks count up to it from below.
 */
function stepsOf({ state, events = [] }: Game): Map<number, { tips: Tip[]; state: State }> {
  const all = events.flatMap((event) => event.tips);
  const [picks = [], ...turns] = tipsByTurn(all).values();
  let position = beforeTips(state, all);
  return new Map(
    [[], ...picks.map((pick) => [pick]), ...turns].map((tips, index) => {
      position = tips.reduce(afterTip, position);
      return [index - picks.length, { tips, state: position }];
    }),
  );
}

export function ReplayTable({ game }: { game: Game }): ReactNode {
  const t = useTranslations("force-up");
  const steps = useMemo(() => stepsOf(game), [game]);
  const playback = usePlayback([]);
  const { frame } = playback;
  const [explained, setExplained] = useState<Power | null>(null);
  const replay = useReplay({
    firstTurn: Math.min(...steps.keys()),
    lastTurn: game.state.turn,
    animating: Boolean(frame),
    onTurn(turn, stepped) {
      const step = steps.get(turn)!;
      setExplained(null);
      playback.skip();
      playback.show(step.state, stepped ? step.tips : []);
    },
  });
  useEscape(playback.skip);

  const { turn, firstTurn, lastTurn } = replay;
  const { state, tips } = steps.get(turn)!;
  const names = namesOf(game);
  const you = sideOf(game.you);
  const drafting = turn <= 0 && game.settings.draft !== undefined;
  const ending = turn === lastTurn && game.outcome && describeEnding(t, game.outcome, names, you);
  const title =
    turn > 0
      ? t("replay.turn", { turn, lastTurn })
      : drafting
        ? t("replay.draft", { pick: turn - firstTurn, picks: 2 * state.powersEach })
        : t("replay.start");
  const summary =
    turnSummary(t, tips, names) ??
    (narrate(t, tips, names) || t("replay.startText", { name: names[state.first] }));
  const resting = { title, text: ending ? `${ending.text} ${summary}` : summary };
  const controls: PowerControls = {
    selected: explained,
    isReady: () => null,
    onPress: (power) => setExplained(power === explained ? null : power),
  };

  return (
    <TableView
      {...{ state, names, playback }}
      you={you}
      over
      controls={controls}
      bar={
        <ReplayBar game={game} replay={replay}>
          <Goal win={state.win} />
        </ReplayBar>
      }
      stage={
        drafting ? (
          <DraftPool {...{ state, controls }} />
        ) : (
          <Board {...{ state, frame, names, t }} onGridKey={walkGrid} />
        )
      }
      note={
        <Note
          {...((frame && frameNote(t, frame, names)) ||
            (explained ? powerNote(t, state, explained) : resting))}
        />
      }
      announcement={`${title} ${narrate(t, tips, names)}`}
      actions={<ReplayControls {...replay} />}
    />
  );
}
