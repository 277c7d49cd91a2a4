import { alertEndpoints } from "@/lib/api/alerts";
import { route } from "@/lib/http/route";
import { removeChannel, setWebhook } from "@/lib/notify/channels";

export const POST = route(
  alertEndpoints.setWebhook,
  async ({ caller, body, now }) => (await setWebhook(caller, body.url, now)) ?? {},
);

export const DELETE = route(alertEndpoints.removeWebhook, async ({ caller }) => {
  await removeChannel(caller, "webhook");
  return {};
});
