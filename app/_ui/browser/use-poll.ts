import { useEffect, useEffectEvent } from "react";

const FASTEST_MS = 2000;
const SLOWEST_MS = 30_000;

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
 */
export function usePoll(
  check: () => Promise<void>,
  news: unknown,
  { fastestMs = FASTEST_MS, hiddenMs }: Pace = {},
): void {
  const checkNow = useEffectEvent(check);
  useEffect(() => {
    let lastActive = Date.now();
    let timer: number | undefined;
    // Waking starts a new round, and so abandons a request that went to sleep with the phone.
    let round = 0;

    async function run(): Promise<void> {
      const mine = ++round;
      window.clearTimeout(timer);
      if (document.hidden && !hiddenMs) return;
      await checkNow();
      const pause = (document.hidden && hiddenMs) || pauseAfter(Date.now() - lastActive, fastestMs);
      if (mine === round) timer = window.setTimeout(run, pause);
    }
    function wake(): void {
      lastActive = Date.now();
      void run();
    }

    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("visibilitychange", wake, { signal });
    for (const event of ["focus", "online", "pageshow"])
      window.addEventListener(event, wake, { signal });
    // At once, since the Back button brings a page back as it was left.
    wake();
    return () => {
      round++;
      window.clearTimeout(timer);
      listening.abort();
    };
  }, [news, fastestMs, hiddenMs]);
}
