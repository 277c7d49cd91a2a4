import { gameEndpoints } from "@/lib/api/games";
import { route } from "@/lib/http/route";
import { markSeen } from "@/lib/play/watching";

export const POST = route(
  gameEndpoints.markSeen,
  async ({ proof, id, body, now }) => (await markSeen(proof, id, body, now)) ?? {},
);
