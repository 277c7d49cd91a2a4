import type { useTranslations } from "next-intl";
import type { Outcome } from "@/lib/engine/game";
import { lotName } from "@/lib/games/city-destroyer/rules/city";
import type { Damage, Side, Tip } from "@/lib/games/city-destroyer/rules/schemas";
import { other } from "@/lib/games/city-destroyer/rules/state";

export type Translate = ReturnType<typeof useTranslations<"city-destroyer">>;

/** By seat. */
export type Names = [string, string];

export function tally(damage: Damage): { hit: number; felled: number } {
  return { hit: damage.length, felled: damage.filter(({ left }) => left === 0).length };
}

/** The tips of the latest `count` moves. */
export function latestMoves(tips: Tip[], count = 1): Tip[] {
  const starts = tips.flatMap((tip, index) => (tip.type === "strike" ? [index] : []));
  return starts.length === 0 ? [] : tips.slice(starts.at(-count) ?? starts[0]);
}

function tell(t: Translate, tip: Tip, names: Names): string {
  if (tip.type === "decay") return t("told.decay", tally(tip.damage));
  if (tip.type !== "strike") return "";
  const facts = { name: names[tip.seat], lot: lotName(tip.from), ...tally(tip.damage) };
  if (tip.late) return t("told.late", facts);
  if (tip.ability === "earthquake") return t("told.earthquake", { ...facts, axis: tip.axis });
  if (!tip.ability) return t("told.strike", facts);
  return t("told.ability", { ...facts, ability: t(`abilities.${tip.ability}.name`) });
}

export function narrate(t: Translate, tips: Tip[], names: Names): string {
  return tips
    .map((tip) => tell(t, tip, names))
    .filter(Boolean)
    .join(" ");
}

/** Who won and how, as `you` would put it. */
export function describeEnding(
  t: Translate,
  { winners, reason }: Outcome,
  names: Names,
  you: number | null,
): { title: string; text: string } {
  const winner = winners[0] as Side | undefined;
  if (winner === undefined) return { title: t("ending.drawn"), text: t("ending.agreed") };
  return {
    title: winner === you ? t("ending.youWon") : t("ending.won", { name: names[winner] }),
    text: t("ending.how", { reason, winner: names[winner], loser: names[other(winner)] }),
  };
}
