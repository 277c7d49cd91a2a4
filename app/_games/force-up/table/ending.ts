import type { Outcome } from "@/lib/engine/game";
import type { Side } from "@/lib/games/force-up/rules/schemas";
import { other } from "@/lib/games/force-up/rules/state";
import type { GameJson } from "@/lib/service/api/shapes";
import type { Names, Translate } from "../words";

export function namesOf({ players }: Pick<GameJson, "players">): Names {
  return [players[0]!.username, players[1]!.username];
}

export function sideOf(seat: number | null | undefined): Side | null {
  return seat === 0 || seat === 1 ? seat : null;
}

/** Who won and how, as `you` would put it. */
export function describeEnding(
  t: Translate,
  { winners, reason }: Outcome,
  names: Names,
  you: Side | null,
): { title: string; text: string } {
  const winner = sideOf(winners[0]);
  if (winner === null)
    return { title: t("ending.drawn"), text: t("ending.how", { reason, winner: "", loser: "" }) };
  return {
    title: winner === you ? t("ending.youWon") : t("ending.won", { name: names[winner] }),
    text: t("ending.how", { reason, winner: names[winner], loser: names[other(winner)] }),
  };
}
