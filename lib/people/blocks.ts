import type { Queries } from "../db/client";

/** Whether a player has blocked any of the others, or been blocked by one. */
export async function isBlocked(
  queries: Queries,
  userId: string,
  others: string[],
): Promise<boolean> {
  if (others.length === 0) return false;
  const blocks = await queries.relation.count({
    where: {
      kind: "blocked",
      OR: [
        { userId, otherId: { in: others } },
        { otherId: userId, userId: { in: others } },
      ],
    },
  });
  return blocks > 0;
}
