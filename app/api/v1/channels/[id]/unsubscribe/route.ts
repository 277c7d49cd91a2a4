import { setEmailMode } from "@/lib/service/alerts/channels";
import { alertEndpoints } from "@/lib/service/api/alerts";
import { route } from "@/lib/service/routing/route";

export const POST = route(
  alertEndpoints.unsubscribeEmail,
  async ({ id, now }) => (await setEmailMode({ id }, { mode: "off" }, now)) ?? {},
);

export const GET = route(alertEndpoints.showUnsubscribe, async ({ id }) =>
  Response.json({}, { status: 303, headers: { Location: `/unsubscribe/${id}` } }),
);
