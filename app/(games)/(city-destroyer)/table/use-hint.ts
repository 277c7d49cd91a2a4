import { useEffect, useState } from "react";
import { useWorker } from "@/app/_ui/browser/use-worker";
import type { ComputerJobs } from "@/app/_ui/session/local/computer-jobs";
import type { CityTypes, Strike, View } from "@/lib/games/city-destroyer/rules/schemas";
import { newThinker } from "../thinker/new-thinker";

/** What the strongest computer would play, once a Hint has been spent on this move. */
export function useHint(view: View): Strike | "thinking" | "failed" | null {
  const ask = useWorker<ComputerJobs<CityTypes>>(newThinker);
  const [found, setFound] = useState<{ turn: number; hint: Strike | "failed" }>();
  const known = found?.turn === view.turn ? found.hint : null;
  useEffect(() => {
    if (!view.hinted || known) return;
    // Under a time limit the computer would play at its lowest level.
    const calm: View = { ...view, limited: [0, 0], dueAt: null };
    ask("move", {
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
