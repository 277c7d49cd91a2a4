import { useEffect, useState } from "react";
import { tipsSince } from "@/app/_ui/local/local-game";
import { POWER_RULES } from "@/lib/games/force-up/rules/powers";
import { tipsByTurn } from "../board/frames";
import { useThinker } from "../thinker/use-thinker";
import { afterActions, isComputersTurn, type LocalGame } from "./game";
import { advanceLocalGame } from "./storage";

/** Each power with chance ended a search. Counting them in the log holds across a reload. */
function searchesThisTurn(game: LocalGame): number {
  const tips = tipsByTurn(tipsSince(game, 0)).get(game.state.turn) ?? [];
  return tips.filter((tip) => tip.type === "use" && POWER_RULES[tip.action.type].chance).length;
}

/** Plays for the computer whenever it is to move. After a failure it waits for `retry`. */
export function useComputer(
  game: LocalGame,
  nodes: number | null,
): { failed: boolean; retry(): void } {
  const ask = useThinker();
  const [failedAt, setFailedAt] = useState<number | null>(null);
  const failed = failedAt === game.version;

  useEffect(() => {
    if (!game.computer || !isComputersTurn(game) || failed) return;
    const fail = (): void => setFailedAt(game.version);
    // The state is all that a player sees. The seed lies beside it, and stays here.
    const job = { view: game.state, level: game.computer, earlier: searchesThisTurn(game), nodes };
    ask("move", job).then((actions) => {
      const next = afterActions(game, actions, new Date());
      if (next) advanceLocalGame(game, next);
      else fail();
    }, fail);
  }, [ask, failed, game, nodes]);

  return { failed, retry: () => setFailedAt(null) };
}
