import type { Leader, ProfileJson, RatingJson } from "../api/people";
import { db } from "../db/client";
import type { Rating } from "../db/generated/client";
import { PROVISIONAL_DEVIATION } from "./glicko";

const LEADERS = 100;
const GRAPH_POINTS = 200;

function ratingJson({ rating, deviation, games }: Rating): RatingJson {
  return { rating, deviation, games, provisional: deviation > PROVISIONAL_DEVIATION };
}

export async function leaderboard(kind: string): Promise<Leader[]> {
  const ratings = await db().rating.findMany({
    where: { kind, user: { suspendedAt: null, deletedAt: null } },
    include: { user: { select: { username: true } } },
    orderBy: { rating: "desc" },
    take: LEADERS,
  });
  return ratings.map((one) => ({ username: one.user.username, ...ratingJson(one) }));
}

/** A player's rating in each kind of game, with its value after each of the latest games. */
export async function ratingsOf(userId: string): Promise<ProfileJson["ratings"]> {
  const ratings = await db().rating.findMany({ where: { userId }, orderBy: { kind: "asc" } });
  return Promise.all(
    ratings.map(async (one) => {
      const seats = await db().seat.findMany({
        where: { userId, ratingAfter: { not: null }, game: { kind: one.kind } },
        orderBy: { finishedAt: "desc" },
        take: GRAPH_POINTS,
      });
      const history = seats.reverse().map((seat) => ({
        at: seat.finishedAt!.toISOString(),
        before: seat.ratingBefore!,
        after: seat.ratingAfter!,
      }));
      return { kind: one.kind, ...ratingJson(one), history };
    }),
  );
}
