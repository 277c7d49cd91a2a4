// Whoever polls a game learns of a change by its revision, which is raised here and nowhere else.
import type { Queries } from "../../platform/db/client";
import { Prisma } from "../../platform/db/generated/client";

/** The start of a statement that changes games, as `g`. Further assignments may follow a comma. */
export const UPDATE_GAME = Prisma.sql`UPDATE "Game" g SET revision = g.revision + 1`;

/** The same through Prisma. Gives the number of games that matched. */
export async function updateGames(
  queries: Queries,
  where: Prisma.GameWhereInput,
  columns: Prisma.GameUpdateManyMutationInput = {},
): Promise<number> {
  const data = { ...columns, revision: { increment: 1 } };
  return (await queries.game.updateMany({ where, data })).count;
}
