import { chatEndpoints } from "@/lib/api/chat";
import { route } from "@/lib/http/route";
import { listMessages, postMessage } from "@/lib/play/chat";

export const GET = route(chatEndpoints.listMessages, ({ proof, id, query, now }) =>
  listMessages(proof, id, query.before, now),
);

export const POST = route(chatEndpoints.postMessage, ({ proof, id, body, now }) =>
  postMessage(proof, id, body, now),
);
