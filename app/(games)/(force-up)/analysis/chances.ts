import type { Side } from "@/lib/games/force-up/rules/schemas";
import { other } from "@/lib/games/force-up/rules/state";
import type { Names, Translate } from "../words";

/** A side's part of seat 0's `chances`, in whole per cent so that the two add up. */
export function shareOf(side: Side, chances: number): number {
  const percent = Math.round(100 * chances);
  return (side === 0 ? percent : 100 - percent) / 100;
}

export function describeChances(t: Translate, chances: number, names: Names, first: Side): string {
  return t("study.chances", {
    one: names[first],
    oneShare: shareOf(first, chances),
    other: names[other(first)],
    otherShare: shareOf(other(first), chances),
  });
}
