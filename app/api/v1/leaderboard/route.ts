import { peopleEndpoints } from "@/lib/api/people";
import { route } from "@/lib/http/route";
import { leaderboard } from "@/lib/ratings/tables";

export const GET = route(peopleEndpoints.getLeaderboard, async ({ query, now }) => ({
  leaders: await leaderboard(query.kind, now),
}));
