import { jsonResponse } from "@/lib/platform/http/respond";
import { isProblem } from "@/lib/platform/problem";
import { gameEndpoints } from "@/lib/service/api/games";
import { loadGame } from "@/lib/service/play/current-game";
import { route } from "@/lib/service/routing/route";
import { recordOf } from "@/lib/service/store/views";

export const GET = route(gameEndpoints.getRecord, async ({ proof, id, now }) => {
  const game = await loadGame(proof, id, now, { since: 0 });
  if (isProblem(game)) return game;
  return jsonResponse(recordOf(game), 200, {
    "Content-Disposition": `attachment; filename="game-${game.id}.json"`,
  });
});
