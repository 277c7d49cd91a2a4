import { peopleEndpoints } from "@/lib/service/api/people";
import { leaderboard } from "@/lib/service/ratings/tables";
import { route } from "@/lib/service/routing/route";

export const GET = route(peopleEndpoints.getLeaderboard, async ({ query, now }) => ({
  leaders: await leaderboard(query.kind, now),
}));
