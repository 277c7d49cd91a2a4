// What waits for the signed-in player, shared by the tab's count and the Next game button.
import { useSyncExternalStore } from "react";
import type { Activity } from "@/lib/service/api/games";
import { poll } from "./api";

let known: { activity: Activity | null; etag: string | null } = { activity: null, etag: null };
let latestRequest = 0;
const listeners = new Set<() => void>();

export async function refreshActivity(): Promise<void> {
  // Nobody listens on a visitor's pages.
  if (listeners.size === 0) return;
  const request = ++latestRequest;
  const answer = await poll<Activity>("me/activity", known.etag);
  if (request !== latestRequest) return;
  if (answer.ok && answer.body) known = { activity: answer.body, etag: answer.etag };
  if (!answer.ok && answer.problem?.status === 401) known = { activity: null, etag: null };
  for (const notify of listeners) notify();
}

function subscribe(notify: () => void): () => void {
  listeners.add(notify);
  return () => listeners.delete(notify);
}

export function useActivity(): Activity | null {
  return useSyncExternalStore(
    subscribe,
    () => known.activity,
    () => null,
  );
}
