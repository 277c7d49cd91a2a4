import { cityEndpoints } from "@/lib/games/city-destroyer/server/endpoints";
import { buy } from "@/lib/games/city-destroyer/server/shop";
import { route } from "@/lib/service/routing/route";

export const POST = route(cityEndpoints.buy, ({ caller, body, now }) => buy(caller, body, now));
