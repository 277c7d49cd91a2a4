import { gameEndpoints } from "@/lib/api/games";
import { route } from "@/lib/http/route";
import { negotiateDraw } from "@/lib/play/endings";

export const POST = route(gameEndpoints.negotiateDraw, ({ proof, id, body, now }) =>
  negotiateDraw(proof, id, body.action, now),
);
