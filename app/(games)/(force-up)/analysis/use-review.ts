import { useEffect } from "react";
import type { TurnReview } from "@/lib/games/force-up/study/review";
import type { PlayedTurn } from "@/lib/games/force-up/study/turns";
import { useThinker } from "../thinker/use-thinker";

/** How far a review has come. It outlives its panel, so that no turn is reviewed twice. */
export interface Progress {
  /** From the first turn on. */
  reviews: TurnReview[];
  halt: "stopped" | "failed" | null;
}

/** Has the worker review one turn after another. */
export function useReview(
  turns: PlayedTurn[],
  { reviews, halt }: Progress,
  onProgress: (progress: Progress) => void,
): void {
  const ask = useThinker();
  const next = halt ? undefined : turns[reviews.length];
  useEffect(() => {
    if (!next) return;
    let wanted = true;
    ask("reviewTurn", next).then(
      (review) => wanted && onProgress({ reviews: [...reviews, review], halt: null }),
      () => wanted && onProgress({ reviews, halt: "failed" }),
    );
    return () => {
      wanted = false;
    };
  }, [ask, next, onProgress, reviews]);
}
