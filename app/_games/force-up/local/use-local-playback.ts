import { useState } from "react";
import { readStored } from "@/app/_ui/browser/use-stored";
import { PERSON, tipsSince } from "@/app/_ui/local/local-game";
import type { Action, Tip } from "@/lib/games/force-up/rules/schemas";
import { SIDES } from "@/lib/games/force-up/rules/state";
import { usePlayback, type Playback } from "../table/use-playback";
import { afterActions, type LocalGame } from "./game";
import { STAGED_KEY } from "./keys";
import { advanceLocalGame } from "./storage";

/** Animates every move once: those sent from this table, the computer's, and another tab's. */
export function useLocalPlayback(game: LocalGame): {
  playback: Playback;
  send(actions: Action[], tipsShown: number): void;
} {
  const { state, version } = game;
  const frames = usePlayback(game.computer ? [PERSON] : SIDES, () => ({
    state,
    tips: version === 1 && !readStored(STAGED_KEY) ? game.tips : [],
  }));
  const [shownVersion, setShownVersion] = useState(version);
  // The computer answers faster than a screen reader speaks, so its moves add to what was told.
  const [told, setTold] = useState<Tip[]>([]);
  const playback: Playback = {
    ...frames,
    told,
    show(next, tips) {
      setTold(tips);
      frames.show(next, tips);
    },
  };

  // Done while rendering, so that the new position is never on screen ahead of its animation.
  if (shownVersion !== version) {
    const tips = tipsSince(game, shownVersion);
    setShownVersion(version);
    setTold([...told, ...tips]);
    frames.show(state, tips);
  }

  function send(actions: Action[], tipsShown: number): void {
    const next = afterActions(game, actions, new Date());
    if (!next || !advanceLocalGame(game, next)) return;
    setShownVersion(next.version);
    playback.show(next.state, next.tips.slice(tipsShown));
  }

  return { playback, send };
}
