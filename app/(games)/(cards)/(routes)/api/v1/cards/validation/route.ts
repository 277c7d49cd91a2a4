import { cardEndpoints } from "@/lib/games/cards/server/endpoints";
import { validateDefinition } from "@/lib/games/cards/server/options";
import { route } from "@/lib/service/routing/route";

export const POST = route(
  cardEndpoints.validateCardGame,
  async ({ body }) => validateDefinition(body.definition) ?? {},
);
