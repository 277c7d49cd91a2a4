import { useEffect, useState } from "react";
import { useComputer } from "@/app/_ui/session/local/use-computer";
import { KIND } from "@/lib/games/city-destroyer/rules/names";
import type { Strike, View } from "@/lib/games/city-destroyer/rules/schemas";

/** What the strongest computer would play, once a Hint has been spent on this move. */
export function useHint(view: View): Strike | "thinking" | "failed" | null {
  const ask = useComputer();
  const [found, setFound] = useState<{ turn: number; hint: Strike | "failed" }>();
  const known = found?.turn === view.turn ? found.hint : null;
  useEffect(() => {
    if (!view.hinted || known) return;
    // Under a time limit the computer would play at its lowest level.
    const calm: View = { ...view, limited: [0, 0], dueAt: null };
    ask("move", {
      kind: KIND,
      view: calm,
      seat: view.mover,
      level: 4,
      turn: view.turn,
      earlier: 0,
      nodes: null,
    }).then(
      ([strike]) => setFound({ turn: view.turn, hint: strike as Strike }),
      () => setFound({ turn: view.turn, hint: "failed" }),
    );
  }, [ask, known, view]);
  return view.hinted ? (known ?? "thinking") : null;
}
