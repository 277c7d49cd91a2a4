import { blocksEndpoints } from "@/lib/games/falling-blocks/server/endpoints";
import { bestScoreOf, bestScores } from "@/lib/games/falling-blocks/server/high-scores";
import { route } from "@/lib/service/routing/route";

export const GET = route(blocksEndpoints.getHighScores, async ({ caller }) => ({
  scores: await bestScores(),
  yours: caller && (await bestScoreOf(caller.id)),
}));
