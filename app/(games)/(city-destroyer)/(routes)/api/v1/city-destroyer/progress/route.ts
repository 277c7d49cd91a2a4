import { cityEndpoints } from "@/lib/games/city-destroyer/server/endpoints";
import { progressOf } from "@/lib/games/city-destroyer/server/progress";
import { route } from "@/lib/service/routing/route";

export const GET = route(cityEndpoints.getCityProgress, ({ caller }) => progressOf(caller.id));
