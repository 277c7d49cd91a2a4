import { cityEndpoints } from "@/lib/games/city-destroyer/server/endpoints";
import { pointsLeaders } from "@/lib/games/city-destroyer/server/leaderboard";
import { problem } from "@/lib/platform/problem";
import { route } from "@/lib/service/routing/route";

export const GET = route(cityEndpoints.getPointsLeaderboard, async ({ caller, query }) => {
  if (query.among === "everyone") return { leaders: await pointsLeaders() };
  return caller ? { leaders: await pointsLeaders(caller.id) } : problem("not-signed-in");
});
