import type { Proof } from "../accounts/credentials";
import type { TurnRequest } from "../api/games";
import type { TurnAnswer } from "../api/shapes";
import { fairDice } from "../games/dice";
import type { GameTypes, Rules } from "../games/game";
import { playActions } from "../games/play-actions";
import { describeRefusal } from "../i18n/problems";
import { invalidField, isProblem, problem, type Problem } from "../problem";
import { validate } from "../validate";
import { commit, positionOf, untilCommitted } from "./commit";
import { loadOwnGame } from "./current-game";
import type { LoadedGame, LogEntry } from "./stored-game";
import { gameJson, readState, visibleStep, type Readable } from "./views";

/** One read and one write. The loser of a race reads again, and finds a retry or a conflict. */
export function playTurn(
  proof: Proof,
  gameId: string,
  request: TurnRequest,
  now: Date,
): Promise<TurnAnswer | Problem> {
  const { requestId } = request;
  return untilCommitted(async () => {
    const game = await loadOwnGame(proof, gameId, now, { requestId });
    if (isProblem(game)) return game;
    const readable = readState(game);
    const [earlier] = game.log;
    if (earlier) return answerOf(game, readable, earlier);
    if (!readable) return problem(game.outcome ? "game-over" : "unreadable-game");

    const { rules, state } = readable;
    const actions = readActions(rules, request.actions);
    if (isProblem(actions)) return actions;
    if (game.outcome) return problem("game-over");
    if (request.version !== game.version) {
      return problem("stale-version", { values: { version: game.version } });
    }
    if (!game.toMove.includes(game.you)) return problem("not-your-turn");

    const context = { dice: fairDice(game.seed, game.nonce), now: now.getTime() };
    const played = playActions(rules, state, game.you, actions, context);
    if (!played.ok) return problem("action-refused", { kind: game.kind, refused: played.refused });

    const { steps, refused } = played;
    const position = positionOf(rules, played.state);
    const saved = await commit(game, { seat: game.you, position, steps, requestId, refused }, now);
    return saved && answerOf(saved, { rules, state: played.state }, played);
  });
}

function readActions(rules: Rules, sent: unknown[]): GameTypes["action"][] | Problem {
  const actions: GameTypes["action"][] = [];
  for (const [index, input] of sent.entries()) {
    const last = actions.at(-1);
    if (last && rules.endsRequest(last)) {
      return invalidField(`actions.${index}`, "after-last-action", { type: last.type });
    }
    const action = validate(rules.schemas.action, input, {
      at: ["actions", index],
      kind: rules.kind,
    });
    if (isProblem(action)) return action;
    actions.push(action);
  }
  return actions;
}

function answerOf(
  game: LoadedGame,
  readable: Readable | null,
  { steps, refused }: Pick<LogEntry, "steps" | "refused">,
): TurnAnswer {
  return {
    game: gameJson(game, readable),
    applied: steps.length,
    tips: steps.flatMap((step) => visibleStep(game, game.you, step).tips),
    refused: refused && { ...refused, detail: describeRefusal(game.kind, refused.code) },
  };
}
