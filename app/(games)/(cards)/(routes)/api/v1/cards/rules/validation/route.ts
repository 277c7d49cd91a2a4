import { cardEndpoints } from "@/lib/games/cards/server/endpoints";
import { validateRule } from "@/lib/games/cards/server/options";
import { route } from "@/lib/service/routing/route";

export const POST = route(
  cardEndpoints.validateCardRule,
  async ({ body }) => validateRule(body.category, body.rule) ?? {},
);
