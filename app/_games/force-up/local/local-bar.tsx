import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/app/_ui/kit/icon";
import { Link } from "@/app/_ui/kit/link";
import { LocalBar as Bar } from "@/app/_ui/local/local-bar";
import { MENU_ITEM } from "@/app/_ui/table/table-bar";
import { other } from "@/lib/games/force-up/rules/state";
import { Goal } from "../table/table-view";
import type { Names } from "../words";
import { afterResigning, isUnderWay, resignerOf, type LocalGame } from "./game";
import { advanceLocalGame } from "./storage";

interface LocalBarProps {
  game: LocalGame;
  names: Names;
  onNewGame(): void;
}

export function LocalBar({ game, names, onNewGame }: LocalBarProps): ReactNode {
  const t = useTranslations();
  const resigning = {
    winner: names[other(resignerOf(game))],
    confirm: () => advanceLocalGame(game, afterResigning(game, new Date())),
  };
  return (
    <Bar
      kind="force-up"
      title={t(game.computer ? "force-up.local.titleComputer" : "force-up.local.titleScreen")}
      back={{ href: "/", label: t("force-up.local.back") }}
      resigning={isUnderWay(game) ? resigning : null}
      menu={
        <>
          <button className={MENU_ITEM} onClick={onNewGame}>
            <Icon name="plus" />
            {t("force-up.local.newGame")}
          </button>
          <Link href="/learn" className={MENU_ITEM}>
            <Icon name="bulb" />
            {t("meta.pages.lesson")}
          </Link>
        </>
      }
    >
      <Goal win={game.state.win} />
    </Bar>
  );
}
