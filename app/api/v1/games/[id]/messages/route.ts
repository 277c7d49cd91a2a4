import { chatEndpoints } from "@/lib/service/api/chat";
import { listMessages, postMessage } from "@/lib/service/play/chat";
import { route } from "@/lib/service/routing/route";

export const GET = route(chatEndpoints.listMessages, ({ proof, id, query, now }) =>
  listMessages(proof, id, query.before, now),
);

export const POST = route(chatEndpoints.postMessage, ({ proof, id, body, now }) =>
  postMessage(proof, id, body, now),
);
