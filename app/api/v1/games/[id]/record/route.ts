import { gameEndpoints } from "@/lib/api/games";
import { jsonResponse } from "@/lib/http/respond";
import { route } from "@/lib/http/route";
import { loadGame } from "@/lib/play/current-game";
import { recordOf } from "@/lib/play/views";
import { isProblem } from "@/lib/problem";

export const GET = route(gameEndpoints.getRecord, async ({ proof, id, now }) => {
  const game = await loadGame(proof, id, now, { since: 0 });
  if (isProblem(game)) return game;
  return jsonResponse(recordOf(game), 200, {
    "Content-Disposition": `attachment; filename="game-${game.id}.json"`,
  });
});
