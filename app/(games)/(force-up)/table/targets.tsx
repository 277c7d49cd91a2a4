import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { lineCount, range } from "@/lib/games/force-up/rules/board";
import { lineName } from "@/lib/games/force-up/rules/cell-names";
import { legalUses } from "@/lib/games/force-up/rules/legal";
import { POWER_RULES } from "@/lib/games/force-up/rules/powers";
import type { State } from "@/lib/games/force-up/rules/schemas";
import { targetsOf } from "@/lib/games/force-up/rules/targets";
import { walkTargets } from "@/app/_ui/table/arrow-keys";
import type { Aim } from "./use-turn";

interface TargetsProps {
  state: State;
  aim: Aim;
  /** The lines that a guide points at. */
  cued?: number[];
  onChoose(line: number): void;
}

/** Lights the rows or columns at which a power can be aimed. */
export function Targets({ state, aim, cued, onChoose }: TargetsProps): ReactNode {
  const t = useTranslations("force-up");
  const { target } = POWER_RULES[aim.power];
  if (!target) return null;
  const { axis, count } = target;
  const legal = legalUses(state, aim.power).map(targetsOf);
  const possible = new Set(legal.flat());
  // A line that does not pair with the chosen one stays pressable: it becomes the chosen one.
  const pairing = count === 2 && aim.line !== null;
  const lit = pairing
    ? new Set(legal.filter((lines) => lines.includes(aim.line!)).flat())
    : possible;
  return (
    <div
      role="group"
      className="targets"
      data-axis={axis}
      aria-label={t("aim.choose", { axis })}
      onKeyDown={walkTargets}
    >
      {range(lineCount(state.board, axis)).map((line) => (
        <button
          key={line}
          autoFocus={line === Math.min(...possible)}
          disabled={!possible.has(line)}
          data-lit={lit.has(line) || undefined}
          data-cued={cued?.includes(line) || undefined}
          aria-pressed={aim.line === line}
          aria-label={t("aim.line", { axis, line: lineName(axis, line) })}
          onClick={() => onChoose(line)}
        />
      ))}
    </div>
  );
}
