import { gameEndpoints } from "@/lib/api/games";
import { taggedResponse } from "@/lib/http/respond";
import { route } from "@/lib/http/route";
import { loadGame } from "@/lib/play/current-game";
import { etagOf, eventsOf, gameJson } from "@/lib/play/views";
import { isProblem } from "@/lib/problem";

export const GET = route(gameEndpoints.getGame, async ({ proof, id, now, query, headers }) => {
  const { since } = query;
  const game = await loadGame(proof, id, now, since === undefined ? null : { since });
  if (isProblem(game)) return game;
  return taggedResponse(headers, etagOf(game), () => ({
    ...gameJson(game),
    ...(since !== undefined && { events: eventsOf(game, since) }),
  }));
});
