import { useEffect, useEffectEvent, useState } from "react";
import type { ReplayControlsProps } from "./replay-controls";

const PAUSE_BETWEEN_TURNS_MS = 700;
/** Safari allows a page 100 changes of address in 10 seconds, which a dragged slider can exceed. */
const ADDRESS_DELAY_MS = 150;
const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface ReplayOptions {
  firstShown: number;
  lastTurn: number;
  animating: boolean;
  /** `stepped` says that it is the turn after the one shown, and so can be animated. */
  onTurn(turn: number, stepped: boolean): void;
}

/** Which turn of a replay is shown. It follows the arrow keys, and keeps the address in step. */
export function useReplay({
  firstShown,
  lastTurn,
  animating,
  onTurn,
}: ReplayOptions): ReplayControlsProps {
  const [turn, setTurn] = useState(firstShown);
  const [playing, setPlaying] = useState(false);

  function show(next: number): void {
    if (next < 0 || next > lastTurn) return;
    setTurn(next);
    onTurn(next, next === turn + 1);
    if (next === lastTurn) setPlaying(false);
  }
  function onGo(next: number): void {
    setPlaying(false);
    show(next);
  }
  function onPlaying(wanted: boolean): void {
    setPlaying(wanted && lastTurn > 0);
    if (wanted) show(turn === lastTurn ? 0 : turn + 1);
  }

  const playOn = useEffectEvent(() => show(turn + 1));
  useEffect(() => {
    if (!playing || animating) return;
    const timer = setTimeout(playOn, PAUSE_BETWEEN_TURNS_MS);
    return () => clearTimeout(timer);
  }, [playing, animating, turn]);

  useEffect(() => {
    const timer = setTimeout(
      () => history.replaceState(null, "", `?turn=${turn}`),
      ADDRESS_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [turn]);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const step = KEY_STEPS[event.key];
    const taken =
      event.target instanceof Element && event.target.closest("input, dialog, [role=grid]");
    if (step && !taken && !event.altKey && !event.metaKey) onGo(turn + step);
  });
  useEffect(() => {
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);

  return { turn, lastTurn, playing, onGo, onPlaying };
}
