import { db } from "../../../platform/db/client";
import { RANKED } from "../../../service/accounts/ranked-users";
import type { PointsLeader } from "./endpoints";

const LEADERS = 100;

/** By points ever earned. With `friendsOf`, among that player and their friends. */
export async function pointsLeaders(friendsOf?: string): Promise<PointsLeader[]> {
  const isFriend = {
    relations: { some: { otherId: friendsOf, kind: "friend" as const } },
    relatedBy: { some: { userId: friendsOf, kind: "friend" as const } },
  };
  const among = friendsOf && { OR: [{ id: friendsOf }, isFriend] };
  const leaders = await db().cityProgress.findMany({
    where: { earned: { gt: 0 }, user: { ...RANKED, ...among } },
    select: { earned: true, levelsWon: true, user: { select: { username: true } } },
    orderBy: [{ earned: "desc" }, { userId: "desc" }],
    take: LEADERS,
  });
  return leaders.map(({ user, ...figures }) => ({ username: user.username, ...figures }));
}
