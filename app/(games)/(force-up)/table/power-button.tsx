import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Color, Power } from "@/lib/games/force-up/rules/names";
import { POWER_RULES } from "@/lib/games/force-up/rules/powers";
import { PowerIcon } from "../power-icon";

/** How the powers answer to presses. One that is not ready explains itself instead. */
export interface PowerControls {
  selected: Power | null;
  /** The one that a guide points at. */
  cued?: Power;
  /** Null for a power that this player could never press, such as the opponent's. */
  isReady(power: Power): boolean | null;
  onPress(power: Power, button: HTMLElement): void;
}

interface PowerButtonProps {
  power: Power;
  controls: PowerControls;
  turnsToWait?: number;
  firing?: boolean;
  /** The colour of the player who has taken it out of a draft's pool. */
  takenBy?: Color;
  tabIndex?: number;
}

export function PowerButton({
  power,
  controls,
  turnsToWait = 0,
  firing,
  takenBy,
  tabIndex,
}: PowerButtonProps): ReactNode {
  const t = useTranslations("force-up");
  const ready = controls.isReady(power);
  return (
    <button
      className="power"
      tabIndex={tabIndex}
      data-power={power}
      data-color={takenBy}
      data-ready={ready || undefined}
      data-resting={turnsToWait > 0 || takenBy !== undefined || undefined}
      data-firing={firing || undefined}
      data-cued={controls.cued === power || undefined}
      aria-pressed={controls.selected === power}
      aria-disabled={ready === false}
      onClick={(event) => controls.onPress(power, event.currentTarget)}
    >
      <PowerIcon power={power} />
      <span className="power-name">{t(`powers.${power}.name`)}</span>
      <span className="power-text">{t(`powers.${power}.text`)}</span>
      {turnsToWait > 0 ? (
        <span key={turnsToWait} className="power-tag" data-turns>
          <span aria-hidden>{turnsToWait}</span>
          <span className="sr-only">{t("table.resting", { turns: turnsToWait })}</span>
        </span>
      ) : (
        POWER_RULES[power].chance && <span className="power-tag">{t("table.final")}</span>
      )}
    </button>
  );
}
