import { gameEndpoints } from "@/lib/service/api/games";
import { negotiateDraw } from "@/lib/service/play/endings";
import { route } from "@/lib/service/routing/route";

export const POST = route(gameEndpoints.negotiateDraw, ({ proof, id, body, now }) =>
  negotiateDraw(proof, id, body.action, now),
);
