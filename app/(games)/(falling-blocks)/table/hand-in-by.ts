import { dueAt } from "@/lib/games/falling-blocks/rules/referee";
import type { State } from "@/lib/games/falling-blocks/rules/schemas";
import type { GameJson } from "@/lib/service/api/shapes";

/** When the server scores the reader's run as it stands: when it is due, or a strict clock runs out. */
export function handInBy(
  view: State,
  { you, clock }: Pick<GameJson, "you" | "clock">,
): number | null {
  const due = dueAt(view, you!);
  if (due === null || !clock?.strict || !clock.deadline) return due;
  return Math.min(due, Date.parse(clock.deadline));
}
