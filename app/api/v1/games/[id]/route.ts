import { isProblem } from "@/lib/platform/problem";
import { gameEndpoints } from "@/lib/service/api/games";
import { loadGame, nextDueAt } from "@/lib/service/play/current-game";
import { heldResponse } from "@/lib/service/routing/held";
import { route } from "@/lib/service/routing/route";
import { etagOf, eventsOf, gameJson } from "@/lib/service/store/views";
import { interestsIn } from "@/lib/service/store/watches";

export const GET = route(gameEndpoints.getGame, (call) =>
  heldResponse(call, async (now) => {
    const { proof, id, query } = call;
    const { since } = query;
    const game = await loadGame(proof, id, now, since === undefined ? null : { since });
    if (isProblem(game)) return game;
    return {
      etag: etagOf(game),
      body: () => ({
        ...gameJson(game),
        ...(since !== undefined && { events: eventsOf(game, since) }),
      }),
      interests: interestsIn(game),
      reader: game.you === null ? null : { id: game.players[game.you]!.userId!, proof: proof! },
      changesAt: async () => nextDueAt(game, now),
      leavesWork: game.computerDueAt !== null && game.computerDueAt <= now,
    };
  }),
);
