import { useEffect } from "react";
import { readStored, useStored } from "@/app/_ui/browser/use-stored";
import type { Campaigner } from "../use-choices";
import { scenesOnReturn, type SceneId } from "./story";

const keyOf = (username = ""): string => `city-destroyer:scenes:${username}`;
const listIn = (stored: unknown): unknown[] | null => (Array.isArray(stored) ? stored : null);

interface SeenScenes {
  /** False until the browser has been asked. */
  isNew(scene: SceneId): boolean;
  markSeen(scene: SceneId): void;
}

/** The scenes that a player has seen in this browser. Rewards from before its first visit count as seen. */
export function useSeenScenes(player: Campaigner | null): SeenScenes {
  const key = keyOf(player?.username);
  const [stored, store] = useStored<unknown>(key);
  const seen = listIn(stored);
  const progress = player?.progress;
  useEffect(() => {
    if (listIn(readStored(key))) return;
    const asVisitor = listIn(readStored(keyOf())) ?? [];
    store([...asVisitor, ...(progress ? scenesOnReturn(progress) : [])]);
  }, [key, progress, store]);
  return {
    isNew: (scene) => seen !== null && !seen.includes(scene),
    markSeen: (scene) => store([...new Set([...(seen ?? []), scene])]),
  };
}
