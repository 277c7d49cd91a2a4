import { gameEndpoints } from "@/lib/api/games";
import { route } from "@/lib/http/route";
import { listGames } from "@/lib/play/lists";

export const GET = route(gameEndpoints.listGames, ({ caller, query, now }) =>
  listGames(caller, query, now),
);
