import { useSyncExternalStore } from "react";

const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

const neverChanges = () => () => {};

/** A fact that only the browser knows. It is false on the server and during hydration. */
export function useBrowserFact(read: () => boolean): boolean {
  return useSyncExternalStore(neverChanges, read, () => false);
}

export function useHydrated(): boolean {
  return useBrowserFact(() => true);
}

export function wantsMotion(): boolean {
  return !matchMedia(REDUCED_MOTION).matches;
}

function onMotionChange(notify: () => void): () => void {
  const query = matchMedia(REDUCED_MOTION);
  query.addEventListener("change", notify);
  return () => query.removeEventListener("change", notify);
}

/** Whether to animate: never before hydration, nor for a reader who asked for less motion. */
export function useMotion(): boolean {
  return useSyncExternalStore(onMotionChange, wantsMotion, () => false);
}
