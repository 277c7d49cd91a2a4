import { subscribe } from "@/lib/service/alerts/channels";
import { alertEndpoints } from "@/lib/service/api/alerts";
import { route } from "@/lib/service/routing/route";

export const POST = route(
  alertEndpoints.subscribe,
  async ({ caller, body, now }) => (await subscribe(caller, body, now)) ?? {},
);
