import { recordOfKeptGame } from "@/app/_ui/local/local-game";
import type { GameRecord } from "@/lib/service/api/shapes";
import type { Names } from "../words";
import { outcomeOf, type LocalGame } from "./game";

/** Null for a game without a log. */
export function recordOfLocalGame(game: LocalGame, names: Names): GameRecord | null {
  const choices = game.state.colors.map((color) => ({ color }));
  const facts = { kind: "force-up", rulesVersion: 1, names, choices, outcome: outcomeOf(game) };
  return recordOfKeptGame(game, facts);
}
