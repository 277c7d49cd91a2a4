import { askAssistant } from "@/lib/games/cards/server/assistant";
import { cardEndpoints } from "@/lib/games/cards/server/endpoints";
import { route } from "@/lib/service/routing/route";

export const POST = route(cardEndpoints.askAssistant, ({ caller, id, body, now }) =>
  askAssistant(caller, id, body, now),
);
