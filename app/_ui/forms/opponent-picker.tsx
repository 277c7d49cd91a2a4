import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Level } from "@/lib/engine/computer";
import { markedName, type Named } from "@/lib/platform/i18n/player-names";
import { Icon } from "../kit/icon";
import { Field, Group, NAME_INPUT, Option } from "./fields";
import { LevelPicker } from "./level-picker";

const WAYS = {
  link: "link",
  name: "person",
  lobby: "people",
  computer: "computer",
  screen: "screen",
} as const;

export const ALL_WAYS = Object.keys(WAYS) as Opponent["by"][];

export const OPPONENT_FIELD = "opponents.0";

/** The other player: found by a link, by name or in the lobby, or the computer, or at this screen. */
export interface Opponent {
  by: keyof typeof WAYS;
  name: string;
  level: Level;
}

interface OpponentPickerProps {
  value: Opponent;
  ways: Opponent["by"][];
  /** Names to suggest. */
  known: Named[];
  error: string | undefined;
  onChange(value: Opponent): void;
}

export function OpponentPicker({
  value,
  ways,
  known,
  error,
  onChange,
}: OpponentPickerProps): ReactNode {
  const t = useTranslations("opponent");
  return (
    <Group legend={t("legend")}>
      <div className="flex flex-wrap gap-1.5 sm:gap-2">
        {ways.map((by) => (
          <Option
            key={by}
            name="by"
            className="grow basis-1/4 max-sm:flex-col max-sm:gap-1 max-sm:px-0 max-sm:py-2 max-sm:text-sm md:basis-0"
            checked={value.by === by}
            onChange={() => onChange({ ...value, by })}
          >
            <Icon name={WAYS[by]} />
            {t(`${by}.label`)}
          </Option>
        ))}
      </div>
      {value.by === "name" ? (
        <Field
          label={t("name.field")}
          hint={t("name.hint")}
          required
          autoComplete="off"
          value={value.name}
          error={error}
          onChange={(event) => onChange({ ...value, name: event.target.value })}
          {...NAME_INPUT}
        />
      ) : (
        <p className="text-sm text-muted">{t(`${value.by}.hint`)}</p>
      )}
      {value.by === "computer" && (
        <LevelPicker value={value.level} onChange={(level) => onChange({ ...value, level })} />
      )}
      {value.by === "name" && known.length > 0 && (
        <div role="group" aria-label={t("name.known")} className="flex flex-wrap gap-2">
          {known.map((player) => (
            <button
              key={player.username}
              type="button"
              className="button min-h-9 text-sm"
              onClick={() => onChange({ ...value, name: player.username })}
            >
              <bdi>{markedName(player)}</bdi>
            </button>
          ))}
        </div>
      )}
    </Group>
  );
}
