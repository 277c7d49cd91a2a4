import { useEffect, useEffectEvent } from "react";

const FASTEST_MS = 2000;
const SLOWEST_MS = 30_000;

/** Every two seconds for a minute, then ever more slowly, down to twice a minute. */
function pauseAfter(idleMs: number): number {
  return Math.min(SLOWEST_MS, Math.max(FASTEST_MS, idleMs / 30));
}

/**
 * Calls `check` while the page is visible, and at once when the reader or the network comes back.
 * `news` is anything that changes when something happens; that makes the pace quick again.
 */
export function usePoll(check: () => Promise<void>, news: unknown): void {
  const checkNow = useEffectEvent(check);
  useEffect(() => {
    let lastActive = Date.now();
    let timer: number | undefined;
    // Waking starts a new round, and so abandons a request that went to sleep with the phone.
    let round = 0;

    async function run(): Promise<void> {
      const mine = ++round;
      window.clearTimeout(timer);
      if (document.hidden) return;
      await checkNow();
      if (mine === round) timer = window.setTimeout(run, pauseAfter(Date.now() - lastActive));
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
  }, [news]);
}
