import { useEffect, useRef, useState } from "react";
import type { Failure } from "@/app/_ui/browser/api";
import { usePoll } from "@/app/_ui/browser/use-poll";
import type { SeatOfRun } from "../play/saved-run-keys";
import type { LiveRun } from "../play/use-run";
import { RunLink } from "./run-link";

const PART_SECONDS = 2;
/** A tab that was left while offline still has something to send. */
const PACE = { hiddenMs: 15_000 };

export interface Sending {
  /** What another device or tab has done to the run, since it was last played here. */
  elsewhere: "extended" | "replaced" | null;
  /** Why the latest request came to nothing. */
  failure: Failure | null;
}

/** Sends a run as it is played, and follows it while it is paused, until the server says that it is over. */
export function useSending(seat: SeatOfRun, run: LiveRun, onClosed: () => Promise<void>): Sending {
  const { session, phase, figures } = run;
  const [link] = useState(() => new RunLink(seat, session));
  const [elsewhere, setElsewhere] = useState<Sending["elsewhere"]>(null);
  const [failure, setFailure] = useState<Failure | null>(null);
  const queue = useRef({ busy: false, next: null as (() => Promise<void>) | null });
  const [seenPhase, setSeenPhase] = useState(phase);
  if (phase !== seenPhase) {
    setSeenPhase(phase);
    if (phase === "playing") setElsewhere(null);
  }

  async function exchange(): Promise<void> {
    const last = phase === "over";
    if (document.hidden && !last && !link.hasUnsent) return;
    let result = await link.exchange(last);
    // Quitting a run that has gone on elsewhere keeps all of its score.
    if (last && (result === "extended" || result === "agreed")) result = await link.exchange(last);
    setFailure(typeof result === "string" ? null : result);
    if (result === "closed") return onClosed();
    if (result === "agreed") return run.loaded();
    if (typeof result !== "string") return;
    // A waiting exchange was asked for by a run that is no more, and might hand in its successor.
    if (result === "replaced") queue.current.next = null;
    setElsewhere((before) => (before === "replaced" ? before : result));
    run.changed(result);
  }

  async function exchangeInTurn(): Promise<void> {
    const waiting = queue.current;
    waiting.next = exchange;
    if (waiting.busy) return;
    waiting.busy = true;
    for (let next; (next = waiting.next);) {
      waiting.next = null;
      await next();
    }
    waiting.busy = false;
  }
  usePoll(exchangeInTurn, `${phase} ${Math.floor(figures.seconds / PART_SECONDS)}`, PACE);

  useEffect(() => {
    const flush = (): void => link.flush();
    addEventListener("pagehide", flush);
    return () => removeEventListener("pagehide", flush);
  }, [link]);

  return { elsewhere, failure };
}
