import { publishDraft } from "@/lib/games/cards/server/drafts";
import { cardEndpoints } from "@/lib/games/cards/server/endpoints";
import { route } from "@/lib/service/routing/route";

export const POST = route(cardEndpoints.publishCardDraft, ({ caller, id, body, now }) =>
  publishDraft(caller, id, body, now),
);
