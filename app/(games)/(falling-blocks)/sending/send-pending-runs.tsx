"use client";

import { usePathname } from "next/navigation";
import { usePoll } from "@/app/_ui/browser/use-poll";
import { savedRunsOfGames } from "../play/saved-run-keys";

const PACE = { fastestMs: 15_000, hiddenMs: 60_000 };

/** Sends the runs that wait in this browser. The code for that is fetched only if there is one. */
export function SendPendingRuns(): null {
  const path = usePathname();
  async function send(): Promise<void> {
    const pending = savedRunsOfGames().filter(({ gameId }) => path !== `/games/${gameId}`);
    if (pending.length === 0 || !navigator.onLine) return;
    // If the site is away, the next round tries again.
    const sender = await import("./send-saved").catch(() => null);
    for (const run of pending) await sender?.sendSaved(run);
  }
  usePoll(send, path, PACE);
  return null;
}
