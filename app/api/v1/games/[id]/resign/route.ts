import { gameEndpoints } from "@/lib/service/api/games";
import { resign } from "@/lib/service/play/endings";
import { route } from "@/lib/service/routing/route";

export const POST = route(gameEndpoints.resign, ({ proof, id, now }) => resign(proof, id, now));
