import { alertEndpoints } from "@/lib/api/alerts";
import { route } from "@/lib/http/route";
import { setEmailMode } from "@/lib/notify/channels";

export const POST = route(
  alertEndpoints.unsubscribeEmail,
  async ({ id, now }) => (await setEmailMode({ id }, { mode: "off" }, now)) ?? {},
);

export const GET = route(alertEndpoints.showUnsubscribe, async ({ id }) =>
  Response.json({}, { status: 303, headers: { Location: `/unsubscribe/${id}` } }),
);
