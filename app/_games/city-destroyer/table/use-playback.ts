import { useEffect, useEffectEvent, useState } from "react";
import { wantsMotion } from "@/app/_ui/browser/use-browser";
import { useFrames, type Frames } from "@/app/_ui/table/use-frames";
import type { Tip, View } from "@/lib/games/city-destroyer/rules/schemas";
import { framesEndingAt, isMoving, type Frame } from "../board/frames";
import { playTip } from "../sound";

export interface Playback extends Frames<Frame> {
  /** Animates and sounds `tips`, which end at `view`. */
  show(view: View, tips: Tip[]): void;
}

export function usePlayback(opened: View, opening: Tip[] = []): Playback {
  const frames = useFrames(() => framesEndingAt(opened, opening));
  const { frame } = frames;
  /** What has no frame of its own, such as a win, sounds once the frames before it are over. */
  const [unheard, setUnheard] = useState<Tip[]>([]);
  const sound = useEffectEvent((tip: Tip) =>
    playTip(tip, opened.monsters, frame?.before.materials),
  );
  const animating = Boolean(frame);
  useEffect(() => {
    if (frame) sound(frame.tip);
  }, [frame]);
  useEffect(() => {
    if (!animating) for (const tip of unheard.splice(0)) sound(tip);
  }, [animating, unheard]);

  return {
    ...frames,
    show(view, tips) {
      // The seconds of a time limit are for looking at the city, and not at how it got that way.
      const hurried = view.dueAt !== null;
      if (hurried) frames.skip();
      else frames.append(framesEndingAt(view, tips));
      setUnheard(wantsMotion() ? tips.filter((tip) => !isMoving(tip)) : [...tips]);
    },
  };
}
