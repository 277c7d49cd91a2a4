import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Color, Power } from "@/lib/games/force-up/rules/names";
import { PowerIcon } from "../power-icon";

interface PowerSetProps {
  heading: string;
  powers: Power[];
  color?: Color;
}

/** One player's powers, to read rather than to press. */
export function PowerSet({ heading, powers, color }: PowerSetProps): ReactNode {
  const t = useTranslations("force-up");
  return (
    <div className="min-w-0 rounded-2xl bg-sunken p-3" data-color={color}>
      <p className="mb-2 text-sm font-semibold wrap-anywhere text-muted">{heading}</p>
      <ul className="grid gap-1.5">
        {powers.map((power) => (
          <li
            key={power}
            title={t(`powers.${power}.text`)}
            className="flex items-center gap-2 font-display text-sm/4"
          >
            <PowerIcon power={power} className="size-6" />
            {t(`powers.${power}.name`)}
          </li>
        ))}
      </ul>
    </div>
  );
}
