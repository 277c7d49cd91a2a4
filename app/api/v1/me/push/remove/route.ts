import { removeChannel } from "@/lib/service/alerts/channels";
import { alertEndpoints } from "@/lib/service/api/alerts";
import { route } from "@/lib/service/routing/route";

export const POST = route(alertEndpoints.unsubscribeBrowser, async ({ caller, body }) => {
  await removeChannel(caller, "push", body.endpoint);
  return {};
});
