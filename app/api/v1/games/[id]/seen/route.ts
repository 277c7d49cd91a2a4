import { gameEndpoints } from "@/lib/service/api/games";
import { markSeen } from "@/lib/service/play/watching";
import { route } from "@/lib/service/routing/route";

export const POST = route(
  gameEndpoints.markSeen,
  async ({ proof, id, body, now }) => (await markSeen(proof, id, body, now)) ?? {},
);
