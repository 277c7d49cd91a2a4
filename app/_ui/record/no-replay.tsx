import { useTranslations } from "next-intl";
import type { ComponentType, ReactNode } from "react";
import type { OpenedRecord, ReplayedGame, ReplayProps } from "@/app/_ui/game-ui";
import type { GameTypes } from "@/lib/engine/game";
import { Link } from "../kit/link";
import { Notice } from "../kit/notice";

interface NoReplayProps extends Pick<OpenedRecord, "back"> {
  title: string;
  text: string;
}

export function NoReplay({ title, text, back }: NoReplayProps): ReactNode {
  return (
    <main className="grid min-h-dvh content-center p-4 wrap-anywhere">
      <Notice wholePage title={title} text={text}>
        <Link href={back.href} className="button primary">
          {back.label}
        </Link>
      </Notice>
    </main>
  );
}

/** No seed vouches for a running game from a file, so `Replay` gets it only if `canDraw` says so. */
export function drawnOnlyIf<T extends GameTypes>(
  canDraw: (game: ReplayedGame<T>) => boolean,
  Replay: ComponentType<ReplayProps<T>>,
): ComponentType<ReplayProps<T>> {
  return function CheckedReplay({ game, opened }) {
    const t = useTranslations("records");
    if (opened?.verdict.status !== "running" || canDraw(game))
      return <Replay {...{ game, opened }} />;
    return <NoReplay title={t("cannotShow")} text={t("cannotShowText")} back={opened.back} />;
  };
}
