import { useTranslations } from "next-intl";
import type { Side } from "@/lib/games/city-destroyer/rules/schemas";
import { axisOf } from "@/lib/games/city-destroyer/rules/state";
import type { Names } from "../words";
import type { LocalGame } from "./game";

/** Two people go by their monsters, or by their sides if they chose the same one. */
export function useLocalNames({ computer, state }: LocalGame): Names {
  const t = useTranslations("city-destroyer");
  const shared = useTranslations("computer");
  const { monsters } = state;
  const nameOf = (side: Side): string =>
    monsters[0] === monsters[1]
      ? t("local.side", { axis: axisOf(state, side) })
      : t(`monsters.${monsters[side]}.name`);
  return computer
    ? [t("local.player"), shared("name", { level: computer })]
    : [nameOf(0), nameOf(1)];
}
