import { localGames } from "@/app/_ui/session/local/local-games";
import { cityDestroyer } from "@/lib/games/city-destroyer";
import type { CityTypes, Side } from "@/lib/games/city-destroyer/rules/schemas";
import { axisOf } from "@/lib/games/city-destroyer/rules/state";
import { newThinker } from "../thinker/new-thinker";

export const localCity = localGames<CityTypes>({
  rules: cityDestroyer,
  keys: { game: "city-destroyer:one-screen", staged: "city-destroyer:staged" },
  newWorker: newThinker,
  choicesOf: ({ state }) => state.monsters.map((monster) => ({ monster })),
  // Two people go by their monsters, or by their sides if they chose the same one.
  namesOf({ computer, state }, t) {
    if (computer)
      return [t("city-destroyer.local.player"), t("computer.name", { level: computer })];
    return state.monsters.map((monster, side, [one, other]) =>
      one === other
        ? t("city-destroyer.local.side", { axis: axisOf(state, side as Side) })
        : t(`city-destroyer.monsters.${monster}.name`),
    );
  },
});
