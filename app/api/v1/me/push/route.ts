import { alertEndpoints } from "@/lib/api/alerts";
import { route } from "@/lib/http/route";
import { subscribe } from "@/lib/notify/channels";

export const POST = route(
  alertEndpoints.subscribe,
  async ({ caller, body, now }) => (await subscribe(caller, body, now)) ?? {},
);
