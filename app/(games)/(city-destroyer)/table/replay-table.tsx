"use client";

import { useTranslations } from "next-intl";
import { useMemo, useState, type ReactNode } from "react";
import { drawnOnlyIf } from "@/app/_ui/record/no-replay";
import { useReplaySession } from "@/app/_ui/session/replay/use-replay-session";
import { MuteButton } from "@/app/_ui/sound/mute-button";
import { Note } from "@/app/_ui/table/note";
import type { CityTypes, Side } from "@/lib/games/city-destroyer/rules/schemas";
import type { ReplayProps } from "@/app/_ui/game-ui";
import { namesIn, narrate } from "../words";
import { abilityNote } from "./notes";
import { stepsOf } from "./replay-steps";
import { TableView } from "./table-view";
import { usePlayback } from "./use-playback";

export const ReplayTable = drawnOnlyIf((game) => stepsOf(game) !== null, Replay);

function Replay(props: ReplayProps<CityTypes>): ReactNode {
  const t = useTranslations("city-destroyer");
  const { game } = props;
  const steps = useMemo(() => stepsOf(game)!, [game]);
  const names = namesIn(t, game);
  const playback = usePlayback(game.state);
  const [explained, setExplained] = useState<Side | null>(null);
  const session = useReplaySession(props, steps, {
    names,
    playback,
    onTurn: () => setExplained(null),
  });
  const { view, tips, outcome, notice: ending } = session;
  const { turn, lastTurn } = session.replay;
  const title = turn > 0 ? t("replay.move", { turn, lastTurn }) : t("replay.start");
  const move = narrate(t, tips, names) || t("replay.startText", { name: names[view.first] });
  const text = `${move} ${ending?.text ?? ""}`;
  return (
    <TableView
      {...{ view, names, outcome, playback }}
      you={session.you as Side | null}
      onAbility={(side) => setExplained(side === explained ? null : side)}
      bar={session.bar(<MuteButton />)}
      note={<Note {...(explained === null ? { title, text } : abilityNote(t, view, explained))} />}
      announcement={`${title}. ${text}`}
      actions={session.buttons}
    />
  );
}
