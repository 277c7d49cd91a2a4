import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { GameTypes } from "@/lib/games/game";
import { useActivity } from "../activity";
import { Icon } from "../icon";
import { Link } from "../link";
import { isYourTurn } from "../players";
import { AfterGame } from "./after-game";
import { TableButton } from "./table-button";
import type { LiveGame } from "./use-live-game";

/** The buttons under a board on which the reader cannot move, or null if there is nothing to offer. */
export function useIdleButtons(live: LiveGame<GameTypes>): ReactNode {
  const t = useTranslations("table");
  const router = useRouter();
  const { game, busy, act } = live;
  const next = useActivity()?.next.find((id) => id !== game.id);

  if (game.you === null) {
    return (
      <>
        <Link href={`/games/${game.id}/replay`} className="button">
          <Icon name="play" />
          {t("replay")}
        </Link>
        <Link href="/new" className="button primary">
          {t("playYourself")}
        </Link>
      </>
    );
  }
  if (game.outcome) return <AfterGame live={live} />;
  if (isYourTurn(game)) return null;
  if (game.clock?.overdue) {
    return (
      <>
        <TableButton waiting={busy} onPress={() => act(`games/${game.id}/claim`)}>
          {t("claim")}
        </TableButton>
        <TableButton primary waiting={busy} onPress={() => act(`games/${game.id}/extend`)}>
          {t("moreTime")}
        </TableButton>
      </>
    );
  }
  if (!next) return null;
  return (
    <>
      <TableButton onPress={() => router.push("/")}>{t("allGames")}</TableButton>
      <TableButton primary onPress={() => router.push(`/games/${next}`)}>
        {t("nextGame")}
        <Icon name="forward" />
      </TableButton>
    </>
  );
}
