import { alertEndpoints } from "@/lib/api/alerts";
import { route } from "@/lib/http/route";
import { removeChannel } from "@/lib/notify/channels";

export const POST = route(alertEndpoints.unsubscribeBrowser, async ({ caller, body }) => {
  await removeChannel(caller, "push", body.endpoint);
  return {};
});
