import { useEffect, useState } from "react";
import type { GameTypes } from "@/lib/engine/game";
import { useWorker } from "../../browser/use-worker";
import type { ComputerJobs } from "./computer-jobs";
import { standingOf, type KeptGame } from "./kept-game";
import type { LocalGames } from "./local-games";

export interface ComputerPace {
  /** The computer's budget for a turn, in place of its time. */
  nodes?: number | null;
  /** Before each of its moves, so that people can follow them. */
  delayMs?: number;
  paused?: boolean;
}

/** A timer can fire a moment early, when the rules would not take the move yet. */
const TIMER_SLACK_MS = 20;

/** Plays for the computers, and for a timer that runs out. After a failure it waits for `retry`. */
export function useAutomaticMoves<T extends GameTypes, Game extends KeptGame<T>>(
  games: LocalGames<T, Game>,
  game: Game,
  { nodes = null, delayMs = 0, paused }: ComputerPace,
): { failed: boolean; retry(): void } {
  const hasComputer = standingOf(games, game).levels.some(Boolean);
  const ask = useWorker<ComputerJobs<T>>(games.newWorker, hasComputer);
  const [failedAt, setFailedAt] = useState<number | null>(null);
  const failed = failedAt === game.version;

  useEffect(() => {
    const { rules } = games;
    const { mover: seat, levels } = standingOf(games, game);
    const level = seat !== undefined && levels[seat];
    if (!level || failed || paused) return;
    const fail = (): void => setFailedAt(game.version);
    // It gets what its seat may see. The seed stays here.
    const job = {
      ...{ view: rules.view(game.state, seat), seat, level, nodes },
      ...{ turn: rules.turn(game.state), earlier: game.requests ?? 0 },
    };
    const move = (): void =>
      void ask("move", job).then((actions) => games.play(game, seat, actions) || fail(), fail);
    // Timers are slowed in a hidden tab.
    if (delayMs === 0) return move();
    const timer = setTimeout(move, delayMs);
    return () => clearTimeout(timer);
  }, [ask, delayMs, failed, game, games, nodes, paused]);

  useEffect(() => {
    const due = games.isUnderWay(game) && games.rules.timer?.(game.state);
    if (!due) return;
    const wait = due.at - Date.now() + TIMER_SLACK_MS;
    const timer = setTimeout(() => games.play(game, due.seat, [due.action]), wait);
    return () => clearTimeout(timer);
  }, [game, games]);

  return { failed, retry: () => setFailedAt(null) };
}
