import { useEffect, useState } from "react";
import { randomHex } from "@/app/_ui/browser/random";
import { useStored, writeStored } from "@/app/_ui/browser/use-stored";
import type { Staged } from "@/app/_ui/table/staged";
import { fairDice } from "@/lib/engine/dice";
import { playActions } from "@/lib/engine/play-actions";
import { apply, outcome } from "@/lib/games/force-up/rules/engine";
import type {
  Action,
  ForceUpTypes,
  PowerAction,
  State,
  Tip,
} from "@/lib/games/force-up/rules/schemas";
import { moverOf, SIDES } from "@/lib/games/force-up/rules/state";
import { stage } from "../table/staging";
import { usePlayback } from "../table/use-playback";
import type { TurnOptions } from "../table/use-turn";
import { powersIn, type Line } from "./lines";

interface Position {
  state: State;
  /** What led here from the position before. */
  tips: Tip[];
}

export interface FreeGame {
  table: TurnOptions;
  /** With the powers that are staged. */
  position: State;
  /** Nobody has moved or stepped back since it opened. */
  untouched: boolean;
  canStepBack: boolean;
  stepBack(): void;
}

/** The dice are new each time, so that trying a line again can turn out differently. */
function play(state: State, actions: Action[]): Position | null {
  const context = { dice: fairDice(randomHex(32), ""), now: Date.now() };
  const played = playActions<ForceUpTypes>(
    { apply, outcome },
    state,
    moverOf(state),
    actions,
    context,
  );
  return played.ok ? { state: played.state, tips: played.steps.flatMap(({ tips }) => tips) } : null;
}

/** A position for each power of the better line. Its turn stays open, to show where it leads. */
function opening({ state, better = [] }: Line): Position[] {
  const trail: Position[] = [{ state, tips: [] }];
  for (const action of powersIn(better)) {
    const next = play(trail.at(-1)!.state, [action]);
    if (next) trail.push(next);
  }
  return trail;
}

/** A place for staged powers that no other tab shares, and that goes when the board does. */
function useOwnStorageKey(): string {
  const [key] = useState(() => `staged:force-up:free-board:${randomHex(8)}`);
  useEffect(() => {
    const clear = (): void => writeStored(key, null);
    window.addEventListener("pagehide", clear);
    return () => {
      window.removeEventListener("pagehide", clear);
      clear();
    };
  }, [key]);
  return key;
}

/** A game that branches off another, is played from both sides, and is kept nowhere. */
export function useFreeGame(line: Line): FreeGame {
  const [{ trail, version }, setGame] = useState(() => ({ trail: opening(line), version: 0 }));
  const storageKey = useOwnStorageKey();
  const [stored] = useStored<Staged<PowerAction>>(storageKey);
  const { state } = trail.at(-1)!;
  const staging = stage(state, stored?.version === version ? stored.actions : []);
  const staged = staging.actions.length > 0;
  const untouched = version === 0 && !staged;
  const playback = usePlayback(line.better && untouched ? [] : SIDES, () => ({
    state,
    tips: trail.flatMap(({ tips }) => tips),
  }));

  function send(actions: Action[], tipsShown: number): void {
    const next = play(state, actions);
    if (!next) return;
    setGame({ trail: [...trail, next], version: version + 1 });
    playback.show(next.state, next.tips.slice(tipsShown));
  }

  function stepBack(): void {
    // A new version is enough to drop what is staged.
    const kept = staged ? trail : trail.slice(0, -1);
    setGame({ trail: kept, version: version + 1 });
    playback.skip();
    playback.show(kept.at(-1)!.state, []);
  }

  return {
    table: { state, version, storageKey, playback, send, yourTurn: !state.result },
    position: staging.position,
    untouched,
    canStepBack: staged || trail.length > 1,
    stepBack,
  };
}
