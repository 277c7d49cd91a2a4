import { gameEndpoints } from "@/lib/service/api/games";
import { setWatchable } from "@/lib/service/play/watching";
import { route } from "@/lib/service/routing/route";

export const POST = route(
  gameEndpoints.setWatchable,
  async ({ proof, id, body, now }) => (await setWatchable(proof, id, body.watchable, now)) ?? {},
);
