import { useState } from "react";
import { useFrames, type Frames } from "@/app/_ui/table/use-frames";
import type { Side, State, Tip } from "@/lib/games/force-up/rules/schemas";
import { framesEndingAt, type Frame } from "../board/frames";

export interface Playback extends Frames<Frame> {
  /** Animates `tips`, which end at `state`. */
  show(state: State, tips: Tip[]): void;
  /** The tips shown last, for a screen reader. */
  told: Tip[];
}

/** `actors` are the sides played at this screen, whose own powers need no pause to announce them. */
export function usePlayback(
  actors: readonly Side[],
  opening?: () => { state: State; tips: Tip[] },
): Playback {
  const framesOf = (state: State, tips: Tip[]): Frame[] =>
    framesEndingAt(state, tips).filter(
      ({ tip }) => tip.type !== "use" || !actors.includes(tip.seat),
    );
  const [first] = useState(() => opening?.());
  const frames = useFrames(() => (first ? framesOf(first.state, first.tips) : []));
  const [told, setTold] = useState<Tip[]>([]);
  return {
    ...frames,
    told,
    show(state, tips) {
      setTold(tips);
      frames.append(framesOf(state, tips));
    },
  };
}
