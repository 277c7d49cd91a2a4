import { gameEndpoints } from "@/lib/service/api/games";
import { listActions } from "@/lib/service/play/legal-actions";
import { route } from "@/lib/service/routing/route";

export const GET = route(gameEndpoints.listActions, ({ proof, id, now }) =>
  listActions(proof, id, now),
);
