"use client";

import { useTranslations } from "next-intl";
import { useMemo, useState, type ReactNode } from "react";
import { walkGrid } from "@/app/_ui/table/arrow-keys";
import { Note } from "@/app/_ui/table/note";
import { ReplayBar } from "@/app/_ui/table/replay-bar";
import { ReplayControls } from "@/app/_ui/table/replay-controls";
import { useEscape } from "@/app/_ui/table/use-escape";
import type { Power } from "@/lib/games/force-up/rules/names";
import type { ForceUpTypes } from "@/lib/games/force-up/rules/schemas";
import type { ReplayProps } from "../../../_ui/game-ui";
import { useAnalysis } from "../analysis/use-analysis";
import { Board } from "../board/board";
import { narrate } from "../words";
import { useReplay } from "@/app/_ui/table/use-replay";
import { DraftPool } from "./draft-pool";
import { describeEnding, namesOf, sideOf } from "./ending";
import { frameNote, powerNote, turnSummary } from "./notes";
import type { PowerControls } from "./power-button";
import { stepsOf } from "./replay-steps";
import { Goal, TableView } from "./table-view";
import { usePlayback } from "./use-playback";

export function ReplayTable({ game, opened }: ReplayProps<ForceUpTypes>): ReactNode {
  const t = useTranslations("force-up");
  const steps = useMemo(() => stepsOf(game), [game]);
  const playback = usePlayback([]);
  const { frame } = playback;
  const [explained, setExplained] = useState<Power | null>(null);
  const analysis = useAnalysis(game);
  const replay = useReplay({
    firstTurn: steps.keys().next().value!,
    lastTurn: game.state.turn,
    animating: Boolean(frame),
    covered: analysis.covering,
    onTurn(turn, stepped) {
      const step = steps.get(turn)!;
      setExplained(null);
      analysis.dismissFailure();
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

  const { freeBoard, review, failure, buttons } = analysis.partsAt({ replay, state, names, you });
  if (freeBoard) return freeBoard;
  return (
    <TableView
      {...{ state, names, playback }}
      you={you}
      over
      controls={controls}
      offer={review}
      bar={
        <ReplayBar {...{ game, opened, names, replay }}>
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
        failure || (
          <Note
            {...((frame && frameNote(t, frame, names)) ||
              (explained ? powerNote(t, state, explained) : resting))}
          />
        )
      }
      announcement={`${title} ${narrate(t, tips, names)}`}
      actions={<ReplayControls {...replay} {...buttons} />}
    />
  );
}
