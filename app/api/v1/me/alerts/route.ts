import { alertEndpoints } from "@/lib/api/alerts";
import { route } from "@/lib/http/route";
import { alertSettingsOf } from "@/lib/notify/channels";

export const GET = route(alertEndpoints.getAlerts, ({ caller, now }) =>
  alertSettingsOf(caller, now),
);
