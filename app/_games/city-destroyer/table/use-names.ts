import { useTranslations } from "next-intl";
import type { View } from "@/lib/games/city-destroyer/rules/schemas";
import type { GameJson } from "@/lib/service/api/shapes";
import type { Names } from "../words";

/** The players' names. In the campaign, the computer goes by its boss's. */
export function useNames({ players }: Pick<GameJson, "players">, view: View): Names {
  const t = useTranslations("city-destroyer.monsters");
  return [
    players[0]!.username,
    view.campaign ? t(`${view.monsters[1]}.name`) : players[1]!.username,
  ];
}
