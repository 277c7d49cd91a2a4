import { cardEndpoints } from "@/lib/games/cards/server/endpoints";
import { findPublished } from "@/lib/games/cards/server/library";
import { problem } from "@/lib/platform/problem";
import { route } from "@/lib/service/routing/route";

export const GET = route(
  cardEndpoints.getCardGame,
  async ({ id, caller }) => (await findPublished(id, caller?.id)) ?? problem("not-found"),
);
