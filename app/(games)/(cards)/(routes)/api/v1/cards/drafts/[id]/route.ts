import { deleteDraft, findDraft, saveDraft } from "@/lib/games/cards/server/drafts";
import { cardEndpoints } from "@/lib/games/cards/server/endpoints";
import { route } from "@/lib/service/routing/route";

export const GET = route(cardEndpoints.getCardDraft, ({ caller, id }) => findDraft(caller, id));

export const POST = route(cardEndpoints.saveCardDraft, ({ caller, id, body, now }) =>
  saveDraft(caller, id, body, now),
);

export const DELETE = route(
  cardEndpoints.deleteCardDraft,
  async ({ caller, id }) => (await deleteDraft(caller, id)) ?? {},
);
