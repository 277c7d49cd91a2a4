import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Icon, type IconName } from "@/app/_ui/kit/icon";
import type { Color, Power } from "@/lib/games/force-up/rules/names";
import type { Side } from "@/lib/games/force-up/rules/schemas";
import { poolOf, SIDES, withSide } from "@/lib/games/force-up/rules/state";
import { PowerIcon } from "../power-icon";
import type { Names } from "../words";

type Sets = [Power[], Power[]];

interface PowerListsProps {
  powers: Sets;
  colors: [Color, Color];
  names: Names;
  onChange(powers: Sets): void;
}

/** Three lists: one player's powers, the pool, and the other's. */
export function PowerLists({ powers, colors, names, onChange }: PowerListsProps): ReactNode {
  const t = useTranslations("force-up");
  // A power that changes lists is a new element; by keyboard, the focus follows it there.
  const [followed, setFollowed] = useState<Power | null>(null);

  function mover(power: Power, icon: IconName, label: string, next: Sets): ReactNode {
    return (
      <button
        type="button"
        className="icon-button w-9 border border-line bg-raised text-ink"
        aria-label={label}
        autoFocus={followed === power}
        onClick={(event) => {
          setFollowed(event.detail === 0 ? power : null);
          onChange(next);
        }}
      >
        <Icon name={icon} />
      </button>
    );
  }

  function give(power: Power, side: Side): ReactNode {
    const label = t("setup.give", { power: t(`powers.${power}.name`), list: names[side] });
    return mover(
      power,
      side === 0 ? "back" : "forward",
      label,
      withSide(powers, side, [...powers[side], power]),
    );
  }

  function ownList(side: Side): ReactNode {
    return (
      <section
        key={side}
        data-color={colors[side]}
        className={side === 0 ? "md:order-1" : "md:order-3"}
      >
        <h3 className="mb-1.5">
          {t("setup.list", { list: names[side], count: powers[side].length })}
        </h3>
        <ul className="grid min-h-14 content-start gap-1 rounded-2xl bg-sunken p-1.5">
          {powers[side].map((power) => (
            <li key={power} className="flex items-center gap-1.5 pl-1 font-display text-sm/4">
              <PowerIcon power={power} className="size-6" />
              <span className="min-w-0 grow">{t(`powers.${power}.name`)}</span>
              {mover(
                power,
                "close",
                t("setup.takeBack", { power: t(`powers.${power}.name`) }),
                withSide(
                  powers,
                  side,
                  powers[side].filter((kept) => kept !== power),
                ),
              )}
            </li>
          ))}
        </ul>
      </section>
    );
  }

  return (
    <div className="grid grid-cols-2 gap-x-2 gap-y-4 md:grid-cols-[1fr_1.8fr_1fr] md:gap-x-3">
      {SIDES.map(ownList)}
      <section className="max-md:order-first max-md:col-span-2 md:order-2">
        <h3 className="mb-1.5 text-center">{t("setup.pool")}</h3>
        <ul className="grid h-64 content-start gap-1 overflow-y-auto rounded-2xl bg-sunken p-1.5 md:h-80">
          {poolOf(powers).map((power) => (
            <li key={power} className="flex items-center gap-2">
              {give(power, 0)}
              <PowerIcon power={power} className="size-7" />
              <span className="min-w-0 grow leading-tight">
                <span className="block font-display font-medium">{t(`powers.${power}.name`)}</span>
                <span className="block text-xs text-muted">{t(`powers.${power}.text`)}</span>
              </span>
              {give(power, 1)}
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
