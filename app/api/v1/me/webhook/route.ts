import { removeChannel, setWebhook } from "@/lib/service/alerts/channels";
import { alertEndpoints } from "@/lib/service/api/alerts";
import { route } from "@/lib/service/routing/route";

export const POST = route(
  alertEndpoints.setWebhook,
  async ({ caller, body, now }) => (await setWebhook(caller, body.url, now)) ?? {},
);

export const DELETE = route(alertEndpoints.removeWebhook, async ({ caller }) => {
  await removeChannel(caller, "webhook");
  return {};
});
