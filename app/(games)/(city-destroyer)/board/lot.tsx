import { useTranslations } from "next-intl";
import type { DOMAttributes, ReactNode } from "react";
import { useHydrated } from "@/app/_ui/browser/use-browser";
import { lotName, type Cell } from "@/lib/games/city-destroyer/rules/city";
import { MATERIALS } from "@/lib/games/city-destroyer/rules/names";
import type { Ruins, StrikeTip } from "@/lib/games/city-destroyer/rules/schemas";
import { groundOf } from "./drawings";
import { landsAt } from "./effects";
import type { Frame } from "./frames";
import { LotArt } from "./lot-art";
import { variables } from "./overlay";

interface LotProps {
  cell: Cell;
  ruins: Ruins;
  frame?: Frame;
  aim?: StrikeTip | null;
  cue?: Cell | null;
  isTabStop: boolean;
  isInspected: boolean;
  handlers: DOMAttributes<HTMLElement>;
}

/** Says what is on a lot. */
export function useFacts({ city, materials, decaying }: Ruins, [row, col]: Cell): string {
  const t = useTranslations("city-destroyer.board");
  const [hits, material] = [city[row]![col]!, MATERIALS[materials[row]![col]!]!];
  if (hits === 0) return t(material === "empty" ? "park" : "rubble");
  const rots = decaying.flat().some((one) => one[0] === row && one[1] === col);
  return t("building", { material, hits, decaying: String(rots) });
}

/** Where the lot lies from the line that an earthquake puts in: -1, 0 or 1. */
function sideOfQuake(frame: Frame | undefined, cell: Cell): number | undefined {
  if (frame?.tip.type !== "strike" || frame.tip.ability !== "earthquake") return undefined;
  const across = frame.tip.axis === "columns" ? 1 : 0;
  return Math.sign(cell[across] - frame.tip.from[across]);
}

export function Lot(props: LotProps): ReactNode {
  const { cell, ruins, frame, aim, cue, isTabStop, isInspected, handlers } = props;
  const t = useTranslations("city-destroyer.board");
  const hydrated = useHydrated();
  const [row, col] = cell;
  const isHere = (other?: Cell | null): boolean => other?.[0] === row && other[1] === col;
  const [hits, material] = [ruins.city[row]![col]!, ruins.materials[row]![col]!];
  const threat = aim?.damage.find((blow) => isHere(blow.cell));
  const blow = frame?.tip.damage.find((one) => isHere(one.cell));
  const struck = !frame && ruins.struck.some(isHere);
  const name = [
    `${lotName(cell)}: ${useFacts(ruins, cell)}`,
    struck && t("struck"),
    isHere(cue) && t("cue"),
    threat && (threat.left === 0 ? t("wouldFall") : t("wouldLose", { hits: threat.hits })),
  ];
  return (
    <button
      type="button"
      role="gridcell"
      className="city-lot"
      tabIndex={isTabStop ? 0 : -1}
      aria-label={name.filter(Boolean).join(". ")}
      aria-disabled={!hydrated || undefined}
      aria-selected={isHere(aim?.from)}
      data-lot={lotName(cell)}
      data-hits={hits}
      data-threat={threat && (threat.left === 0 ? "falls" : "hit")}
      data-struck={struck || undefined}
      data-cue={isHere(cue) || undefined}
      data-inspected={isInspected || undefined}
      data-quake={sideOfQuake(frame, cell)}
      style={{
        backgroundColor: groundOf(material, hits + (blow?.hits ?? 0)),
        ...(frame && variables({ at: landsAt(frame.tip, cell) })),
      }}
      {...handlers}
    >
      <LotArt {...{ material, hits }} losing={threat?.hits} className={blow && "city-after"} />
      {blow && (
        <LotArt
          material={material}
          hits={hits + blow.hits}
          className={hits ? "city-cracking" : "city-falling"}
        />
      )}
      {ruins.decaying.flat().some(isHere) && (
        <svg viewBox="0 0 100 100" data-decaying aria-hidden>
          <path
            d="M17 4q13 15 13 23a13 13 0 0 1 -26 0q0 -8 13 -23ZM6 88q2 -18 12 -9t8 15H8ZM94 88q-3 -22 -13 -11t-7 17h18Z"
            fill="#b4f02e"
            stroke="#1a1433"
            strokeWidth={3}
          />
        </svg>
      )}
      {threat && (
        <span className="city-loss" aria-hidden>
          {threat.left === 0 ? "×" : `−${threat.hits}`}
        </span>
      )}
    </button>
  );
}
