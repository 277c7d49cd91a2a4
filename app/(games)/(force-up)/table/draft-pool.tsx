import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { POWERS } from "@/lib/games/force-up/rules/names";
import type { State } from "@/lib/games/force-up/rules/schemas";
import { SIDES } from "@/lib/games/force-up/rules/state";
import { walkTiles } from "@/app/_ui/table/arrow-keys";
import { PowerButton, type PowerControls } from "./power-button";

/** As `.draft-pool` lays them out. */
const ACROSS = 5;

/** All twenty powers. Those that are taken keep their places, so nothing moves between picks. */
export function DraftPool({
  state,
  controls,
}: {
  state: State;
  controls: PowerControls;
}): ReactNode {
  const t = useTranslations("force-up");
  return (
    <div
      role="group"
      className="draft-pool"
      aria-label={t("table.pool")}
      onKeyDown={(event) => walkTiles(event, ACROSS)}
    >
      {POWERS.map((power) => {
        const owner = SIDES.find((side) => state.powers[side].includes(power));
        const takenBy = owner === undefined ? undefined : state.colors[owner];
        return (
          <PowerButton
            key={power}
            power={power}
            controls={controls}
            takenBy={takenBy}
            tabIndex={power === (controls.selected ?? POWERS[0]) ? 0 : -1}
          />
        );
      })}
    </div>
  );
}
