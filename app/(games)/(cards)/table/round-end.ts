// The next deal comes with the action that ends a round, so its end is worked out from the tips.
import { useState } from "react";
import type { Tip, View } from "@/lib/games/cards/rules/schemas";

export interface RoundEnd {
  number: number;
  /** From the round's last action to the next deal. */
  tips: Tip[];
  /** By player: what that added, and the score after it. */
  scores: { gained: number; total: number }[];
}

function pointsIn(tips: Tip[], player: number): number {
  const scored = tips.map((tip) =>
    tip.type === "score" && tip.player === player ? tip.points : 0,
  );
  return scored.reduce((sum, points) => sum + points, 0);
}

/** The round before this one, until one of `people` has finished an action since. */
export function roundEndIn(tips: Tip[], view: View, people: number[]): RoundEnd | null {
  const dealt = tips.findLastIndex(({ type }) => type === "round");
  const deal = tips[dealt];
  if (deal?.type !== "round" || deal.number < 2 || view.result) return null;
  const [before, since] = [tips.slice(0, dealt), tips.slice(dealt)];
  // Each action closes with the table, which names whoever makes the next.
  const movers = since.flatMap((tip) => (tip.type === "table" ? tip.player : [])).slice(0, -1);
  if (movers.some((player) => people.includes(player))) return null;
  const last = before.slice(before.findLastIndex(({ type }) => type === "table") + 1);
  return {
    number: deal.number - 1,
    tips: last,
    scores: view.scores.map((score, player) => ({
      gained: pointsIn(last, player),
      total: score - pointsIn(since, player),
    })),
  };
}

export type ShownRoundEnd = RoundEnd & { dismiss(): void };

export function useRoundEnd(tips: Tip[], view: View, people: number[]): ShownRoundEnd | null {
  const [dismissed, setDismissed] = useState(0);
  const isPlaying = people.some((player) => !view.left.includes(player));
  const end = isPlaying ? roundEndIn(tips, view, people) : null;
  return end && end.number > dismissed ? { ...end, dismiss: () => setDismissed(end.number) } : null;
}
