// Requests that wait for a change (RFC 7240). They hold no connection to the database: one query for
// each watch asks about all of them at once, which also finds changes made by other instances.
import { setTimeout as sleep } from "node:timers/promises";
import { config } from "../config";
import { isOutage } from "../db/outage";
import { log } from "../log";

/** Something that requests can wait on, such as games. */
export interface Watch {
  name: string;
  /** The shortest pause between two queries. */
  paceMs: number;
  /** The indexes of those keys that no longer have their marks. */
  changed(keys: string[], marks: string[]): Promise<number[]>;
}

export interface Interest {
  watch: Watch;
  key: string;
  mark: string;
}

export interface Holder {
  id: string;
  /** How many of their requests may wait at once, on one instance. */
  most: number;
}

interface Waiter {
  mark: string;
  wake(): void;
}

/** Below the time-outs of common proxies, and of a serverless function. */
const LONGEST_WAIT_SECONDS = 25;
const MOST_HELD = 10_000;
/** A watch rests this many times as long as its query took, so it leaves the database to others. */
const REST_FACTOR = 15;
const LONGEST_REST_MS = 2000;

interface Room {
  /** By watch, and then by key. A watch is here for as long as its queries run. */
  waiters: Map<string, Map<string, Set<Waiter>>>;
  countByHolder: Map<string, number>;
  releases: Set<() => void>;
  /** Undefined until the first request waits. */
  isOpen?: boolean;
}

// The launcher and Next's bundles each have a copy of this module.
const shared = globalThis as { forceUpHeld?: Room };
const room: Room = (shared.forceUpHeld ??= {
  waiters: new Map(),
  countByHolder: new Map(),
  releases: new Set(),
});

/** The seconds that a request's `Prefer` header lets it wait. */
export function preferredWait(headers: Headers): number {
  const asked = /(?:^|,)\s*wait\s*=\s*"?(\d+)"?\s*(?:[,;]|$)/i.exec(headers.get("prefer") ?? "");
  return Math.min(Number(asked?.[1] ?? 0), LONGEST_WAIT_SECONDS);
}

/** Ends the waits for a key at once, without a query. */
export function wake(watch: Watch, key: string): void {
  for (const waiter of room.waiters.get(watch.name)?.get(key) ?? []) waiter.wake();
}

/** Ends every wait, and takes no more. A server that stops would otherwise wait for them. */
export function stopHolding(): void {
  room.isOpen = false;
  for (const release of room.releases) release();
}

/** "refused" if there is no room, the site is stopping, or the sender has gone. */
export function hold(
  holder: Holder,
  interests: Interest[],
  ms: number,
  hangUp: AbortSignal,
): Promise<"changed" | "time" | "refused"> {
  if (room.isOpen === undefined) {
    room.isOpen = true;
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, stopHolding);
  }
  const count = (): number => room.countByHolder.get(holder.id) ?? 0;
  const isFull = room.releases.size >= MOST_HELD || (config().rateLimits && count() >= holder.most);
  if (!room.isOpen || isFull || hangUp.aborted) return Promise.resolve("refused");

  return new Promise((resolve) => {
    function end(why: "changed" | "time" | "refused"): void {
      if (!room.releases.delete(release)) return;
      clearTimeout(timer);
      hangUp.removeEventListener("abort", release);
      for (const leave of leaves) leave();
      if (count() > 1) room.countByHolder.set(holder.id, count() - 1);
      else room.countByHolder.delete(holder.id);
      resolve(why);
    }
    const release = (): void => end("refused");
    const timer = setTimeout(end, ms, "time");
    const leaves = interests.map((interest) => join(interest, () => end("changed")));
    hangUp.addEventListener("abort", release);
    room.releases.add(release);
    room.countByHolder.set(holder.id, count() + 1);
  });
}

/** Returns the way to leave again. */
function join({ watch, key, mark }: Interest, onChange: () => void): () => void {
  const byKey = room.waiters.get(watch.name) ?? new Map<string, Set<Waiter>>();
  if (!room.waiters.has(watch.name)) void keepAsking(watch, byKey);
  const waiter = { mark, wake: onChange };
  const ofKey = byKey.get(key) ?? new Set();
  byKey.set(key, ofKey.add(waiter));
  return () => {
    ofKey.delete(waiter);
    if (ofKey.size === 0) byKey.delete(key);
  };
}

async function keepAsking(watch: Watch, byKey: Map<string, Set<Waiter>>): Promise<void> {
  room.waiters.set(watch.name, byKey);
  for (let rest = watch.paceMs; ;) {
    await sleep(rest);
    if (byKey.size === 0) break;
    const all = [...byKey].flatMap(([key, waiters]) =>
      [...waiters].map((waiter) => ({ key, waiter })),
    );
    const began = performance.now();
    const changed = await watch
      .changed(
        all.map(({ key }) => key),
        all.map(({ waiter }) => waiter.mark),
      )
      .catch((err: unknown) => {
        if (!isOutage(err)) log.error({ err }, "A check for held requests failed.");
        // Each reads for itself, and so tells its sender of the failure.
        return [...all.keys()];
      });
    for (const index of changed) all[index]!.waiter.wake();
    const took = performance.now() - began;
    rest = Math.max(watch.paceMs, Math.min(LONGEST_REST_MS, REST_FACTOR * took));
  }
  room.waiters.delete(watch.name);
}
