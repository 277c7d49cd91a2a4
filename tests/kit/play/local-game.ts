// A game of Force Up as a browser keeps it.
import { localForceUp } from "../../../app/(games)/(force-up)/local/game";
import { afterRequest, newKeptGame, standingOf } from "../../../app/_ui/session/local/kept-game";

export function newLocalGame({ colors, ...terms }, seed, now) {
  const choices = colors.map((color) => ({ color }));
  return newKeptGame(localForceUp, { ...terms, choices }, seed, now);
}

export function afterActions(game, actions, now) {
  const seat = standingOf(localForceUp, game).mover;
  return afterRequest(localForceUp, game, { seat, actions }, now);
}
