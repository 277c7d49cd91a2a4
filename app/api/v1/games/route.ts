import { gameEndpoints } from "@/lib/service/api/games";
import { listGames } from "@/lib/service/play/lists";
import { route } from "@/lib/service/routing/route";

export const GET = route(gameEndpoints.listGames, ({ caller, query, now }) =>
  listGames(caller, query, now),
);
