import { gameEndpoints } from "@/lib/api/games";
import { route } from "@/lib/http/route";
import { resign } from "@/lib/play/endings";

export const POST = route(gameEndpoints.resign, ({ proof, id, now }) => resign(proof, id, now));
