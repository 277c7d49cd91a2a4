"use client";

import { useTranslations } from "next-intl";
import { useMemo, useState, type ReactNode } from "react";
import { MuteButton } from "@/app/_ui/sound/mute-button";
import { Note } from "@/app/_ui/table/note";
import { ReplayBar } from "@/app/_ui/table/replay-bar";
import { ReplayControls } from "@/app/_ui/table/replay-controls";
import { useEscape } from "@/app/_ui/table/use-escape";
import type { CityTypes, Side } from "@/lib/games/city-destroyer/rules/schemas";
import type { ReplayProps } from "../../../_ui/game-ui";
import { useReplay } from "@/app/_ui/table/use-replay";
import { describeEnding, narrate } from "../words";
import { abilityNote } from "./notes";
import { stepsOf } from "./replay-steps";
import { TableView } from "./table-view";
import { useNames } from "./use-names";
import { usePlayback } from "./use-playback";

export function ReplayTable({ game, opened }: ReplayProps<CityTypes>): ReactNode {
  const t = useTranslations("city-destroyer");
  const steps = useMemo(() => stepsOf(game)!, [game]);
  const names = useNames(game, game.state);
  const playback = usePlayback(game.state);
  const [explained, setExplained] = useState<Side | null>(null);
  const replay = useReplay({
    firstTurn: 0,
    lastTurn: steps.length - 1,
    animating: Boolean(playback.frame),
    covered: false,
    onTurn(turn, stepped) {
      setExplained(null);
      playback.skip();
      playback.show(steps[turn]!.state, stepped ? steps[turn]!.tips : []);
    },
  });
  useEscape(playback.skip);

  const { turn, lastTurn } = replay;
  const { state: view, tips } = steps[turn]!;
  const you = game.you as Side | null;
  const outcome = turn === lastTurn ? game.outcome : null;
  const title = turn > 0 ? t("replay.move", { turn, lastTurn }) : t("replay.start");
  const text = [
    narrate(t, tips, names) || t("replay.startText", { name: names[view.first] }),
    outcome ? describeEnding(t, outcome, names, you).text : "",
  ].join(" ");
  return (
    <TableView
      {...{ view, names, you, outcome, playback }}
      onAbility={(side) => setExplained(side === explained ? null : side)}
      bar={
        <ReplayBar {...{ game, opened, names, replay }}>
          <MuteButton />
        </ReplayBar>
      }
      note={<Note {...(explained === null ? { title, text } : abilityNote(t, view, explained))} />}
      announcement={`${title}. ${text}`}
      actions={<ReplayControls {...replay} />}
    />
  );
}
