import { taggedResponse } from "@/lib/platform/http/respond";
import { isProblem } from "@/lib/platform/problem";
import { gameEndpoints } from "@/lib/service/api/games";
import { loadGame } from "@/lib/service/play/current-game";
import { route } from "@/lib/service/routing/route";
import { etagOf, eventsOf, gameJson } from "@/lib/service/store/views";

export const GET = route(gameEndpoints.getGame, async ({ proof, id, now, query, headers }) => {
  const { since } = query;
  const game = await loadGame(proof, id, now, since === undefined ? null : { since });
  if (isProblem(game)) return game;
  return taggedResponse(headers, etagOf(game), () => ({
    ...gameJson(game),
    ...(since !== undefined && { events: eventsOf(game, since) }),
  }));
});
