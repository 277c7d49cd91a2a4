import { useState } from "react";
import type { State } from "@/lib/games/force-up/rules/schemas";
import type { Assessment } from "@/lib/games/force-up/study/review";
import { useThinker } from "../thinker/use-thinker";

export type Hint = Assessment | "thinking" | "failed";

/** The computer's view of `position`, once asked for. It goes when the position changes. */
export function useHint(position: State): [hint: Hint | null, askForIt: () => void] {
  const ask = useThinker();
  const key = JSON.stringify(position);
  const [latest, setLatest] = useState<{ key: string; hint: Hint } | null>(null);

  function askForIt(): void {
    setLatest({ key, hint: "thinking" });
    const settle = (hint: Hint): void =>
      setLatest((now) => (now?.key === key ? { key, hint } : now));
    ask("assess", position).then(settle, () => settle("failed"));
  }
  return [latest?.key === key ? latest.hint : null, askForIt];
}
