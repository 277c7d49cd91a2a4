import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Group, Option } from "@/app/_ui/forms/fields";
import { Icon } from "@/app/_ui/kit/icon";
import { PRESET_NAMES } from "@/lib/games/force-up/rules/names";
import { PRESETS } from "@/lib/games/force-up/rules/presets";
import { WinShape } from "../board/block";
import type { Choices } from "../choices";
import { PowerSet } from "./power-set";

interface GamePickerProps {
  value: Choices["game"];
  onChange(game: Choices["game"]): void;
}

export function GamePicker({ value, onChange }: GamePickerProps): ReactNode {
  const t = useTranslations("force-up");
  return (
    <Group legend={t("setup.game")}>
      <div className="grid grid-cols-2 gap-2 md:grid-cols-4">
        {[...PRESET_NAMES, "custom" as const].map((game) => {
          const preset = game === "custom" ? null : PRESETS[game];
          return (
            <Option
              key={game}
              name="game"
              className="flex-col justify-start gap-1 py-3"
              checked={value === game}
              onChange={() => onChange(game)}
            >
              {preset ? (
                <WinShape win={preset.win} className="size-8" />
              ) : (
                <Icon name="plus" className="size-8 text-accent" />
              )}
              <span className="text-lg font-semibold">{t(`presets.${game}`)}</span>
              <span className="font-sans text-xs font-normal whitespace-pre-line text-muted">
                {preset
                  ? t("setup.presetText", {
                      board: t("size", { ...preset.board }),
                      win: t("size", { ...preset.win }),
                      powers: preset.firstMover.length,
                    })
                  : t("setup.customText")}
              </span>
            </Option>
          );
        })}
      </div>
      {value !== "custom" && (
        <div className="grid grid-cols-2 gap-2">
          <PowerSet heading={t("terms.firstMover")} powers={PRESETS[value].firstMover} />
          <PowerSet heading={t("terms.secondMover")} powers={PRESETS[value].secondMover} />
        </div>
      )}
    </Group>
  );
}
