import { useEffect, useEffectEvent } from "react";

const FASTEST_MS = 2000;
const SLOWEST_MS = 30_000;
/** After this long without news or input, a page stops holding requests, which a host may bill for. */
const IDLE_MS = 180_000;

interface Pace {
  fastestMs?: number;
  /** Without it, a hidden page does not poll. */
  hiddenMs?: number;
}

/** At its fastest for thirty polls, then ever more slowly, down to twice a minute. */
function pauseAfter(idleMs: number, fastestMs: number): number {
  return Math.min(SLOWEST_MS, Math.max(fastestMs, idleMs / 30));
}

/**
 * Calls `check` while the page is visible, and at once when the reader or the network comes back.
 * `news` is anything that changes when something happens; that makes the pace quick again.
 * While someone is active, `check` gets a signal with which it may hold a request. If it then gives
 * true, it is called again at once.
 */
export function usePoll(
  check: (holdUntil?: AbortSignal) => Promise<boolean | void>,
  news: unknown,
  { fastestMs = FASTEST_MS, hiddenMs }: Pace = {},
): void {
  const checkNow = useEffectEvent(check);
  useEffect(() => {
    let lastActive = Date.now();
    let timer: number | undefined;
    // Waking starts a new round, and so abandons a request that went to sleep with the phone.
    let round = new AbortController();
    const isIdle = (): boolean => Date.now() - lastActive > IDLE_MS;

    async function run(): Promise<void> {
      round.abort();
      const { signal } = (round = new AbortController());
      window.clearTimeout(timer);
      if (document.hidden && !hiddenMs) return;
      const again = await checkNow(document.hidden || isIdle() ? undefined : signal);
      const pause = (document.hidden && hiddenMs) || pauseAfter(Date.now() - lastActive, fastestMs);
      if (!signal.aborted) timer = window.setTimeout(run, again && !isIdle() ? 0 : pause);
    }

    function noteInput(): void {
      if (isIdle()) wake();
      lastActive = Date.now();
    }

    function wake(): void {
      lastActive = Date.now();
      void run();
    }

    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("visibilitychange", wake, { signal });
    for (const event of ["focus", "online", "offline", "pageshow"])
      window.addEventListener(event, wake, { signal });
    for (const event of ["pointerdown", "keydown"])
      window.addEventListener(event, noteInput, { signal });
    // At once, since the Back button brings a page back as it was left.
    wake();
    return () => {
      round.abort();
      window.clearTimeout(timer);
      listening.abort();
    };
  }, [news, fastestMs, hiddenMs]);
}
