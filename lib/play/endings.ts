// Ways to end a game that need none of its rules, so they work even when its state will not load.
import type { Proof } from "../accounts/credentials";
import type { DrawAction } from "../api/games";
import type { GameJson, ServiceAction } from "../api/shapes";
import { db } from "../db/client";
import type { Outcome, Seat } from "../games/game";
import { isProblem, problem, type Problem } from "../problem";
import { commit, untilCommitted } from "./commit";
import { loadGame, type LoadedGame } from "./stored-game";
import { gameJson } from "./views";

type Answer = { game: GameJson } | Problem;

export function resign(proof: Proof, gameId: string, now: Date): Promise<Answer> {
  return changeRunningGame(proof, gameId, (game) => {
    const winners = [...game.players.keys()].filter((seat) => seat !== game.you);
    return finish(game, { type: "resign" }, { winners, reason: "resignation" }, now);
  });
}

export function negotiateDraw(
  proof: Proof,
  gameId: string,
  action: DrawAction,
  now: Date,
): Promise<Answer> {
  return changeRunningGame(proof, gameId, async (game) => {
    const others = game.drawOffers.filter((seat) => seat !== game.you);
    if (action === "withdraw") return setDrawOffers(game, others);
    if (action !== "offer" && others.length === 0) return problem("no-draw-offer");
    if (action === "decline") return setDrawOffers(game, []);
    const agreeing = [...others, game.you];
    if (agreeing.length < game.players.length) return setDrawOffers(game, agreeing);
    return finish(game, { type: "agree-draw" }, { winners: [], reason: "agreement" }, now);
  });
}

function changeRunningGame(
  proof: Proof,
  gameId: string,
  change: (game: LoadedGame) => Promise<LoadedGame | Problem | null>,
): Promise<Answer> {
  return untilCommitted(async () => {
    const game = await loadGame(proof, gameId);
    if (isProblem(game)) return game;
    if (game.outcome) return problem("game-over");
    const changed = await change(game);
    return changed === null || isProblem(changed) ? changed : { game: gameJson(changed) };
  });
}

function finish(
  game: LoadedGame,
  action: ServiceAction,
  outcome: Outcome,
  now: Date,
): Promise<LoadedGame | null> {
  const { state, rulesVersion, turn } = game;
  const position = { state, rulesVersion, turn, toMove: [], outcome };
  return commit(game, { position, steps: [{ action, tips: [] }], sameRevision: true }, now);
}

async function setDrawOffers(game: LoadedGame, drawOffers: Seat[]): Promise<LoadedGame | null> {
  const revision = game.revision + 1;
  const { count } = await db().game.updateMany({
    where: { id: game.id, revision: game.revision },
    data: { drawOffers, revision },
  });
  return count > 0 ? { ...game, drawOffers, revision } : null;
}
