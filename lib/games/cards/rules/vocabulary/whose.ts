// Whose group a condition is about, where each player has one.
import { choice, optional } from "../parameters";
import type { Table } from "../table";

export const whose = optional(choice("current", "each", "any"));

export function holdsFor(
  table: Table,
  who: "current" | "each" | "any" = "current",
  test: (player: number) => boolean,
): boolean {
  if (who === "current") return test(table.at.player);
  return who === "each" ? table.players.every(test) : table.players.some(test);
}
