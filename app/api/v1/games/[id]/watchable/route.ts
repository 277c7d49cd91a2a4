import { gameEndpoints } from "@/lib/api/games";
import { route } from "@/lib/http/route";
import { setWatchable } from "@/lib/play/watching";

export const POST = route(
  gameEndpoints.setWatchable,
  async ({ proof, id, body, now }) => (await setWatchable(proof, id, body.watchable, now)) ?? {},
);
