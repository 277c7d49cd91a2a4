import { useEffect } from "react";
import type { GameJson } from "@/lib/service/api/shapes";
import { post } from "../../browser/api";
import { isYourTurn } from "../../players";

/** Tells the site once a turn has been on screen, so that it sends no email about it. */
export function useSeen(game: GameJson): void {
  const { id, version } = game;
  const fresh = isYourTurn(game) && !game.turnOpen;
  useEffect(() => {
    if (!fresh) return;
    const listening = new AbortController();
    function report(): void {
      if (document.hidden) return;
      listening.abort();
      void post(`games/${id}/seen`, { version });
    }
    document.addEventListener("visibilitychange", report, { signal: listening.signal });
    report();
    return () => listening.abort();
  }, [id, version, fresh]);
}
