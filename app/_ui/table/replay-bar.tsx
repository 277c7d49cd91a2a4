import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { GameJson } from "@/lib/api/shapes";
import { CopyButton } from "../copy-button";
import { opponentsOf } from "../players";
import { TurnSlider, type ReplayControlsProps } from "./replay-controls";
import { MENU_ITEM, RecordLink, TableBar } from "./table-bar";

export function ReplayBar({
  game,
  replay,
  children,
}: {
  game: GameJson;
  replay: ReplayControlsProps;
  children?: ReactNode;
}): ReactNode {
  const t = useTranslations("replay");
  const menu = (): ReactNode => (
    <>
      <CopyButton
        className={MENU_ITEM}
        label={t("copyLink")}
        text={`${location.origin}${location.pathname}?turn=${replay.turn}`}
      />
      <RecordLink gameId={game.id} />
    </>
  );
  const back =
    game.outcome && game.you !== null
      ? { href: "/history", label: t("toHistory") }
      : { href: `/games/${game.id}`, label: t("toGame") };
  return (
    <TableBar
      title={t(game.you === null ? "watchedTitle" : "title", { name: opponentsOf(game) })}
      back={back}
      menu={menu}
    >
      {children}
      <div className="flex max-w-md min-w-0 grow">
        <TurnSlider {...replay} />
      </div>
    </TableBar>
  );
}
