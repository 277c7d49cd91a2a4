import { cardEndpoints } from "@/lib/games/cards/server/endpoints";
import { listRules } from "@/lib/games/cards/server/options";
import { route } from "@/lib/service/routing/route";

export const GET = route(cardEndpoints.listCardRules, async ({ query }) => ({
  rules: listRules(query),
}));
