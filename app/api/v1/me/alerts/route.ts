import { alertSettingsOf } from "@/lib/service/alerts/channels";
import { alertEndpoints } from "@/lib/service/api/alerts";
import { route } from "@/lib/service/routing/route";

export const GET = route(alertEndpoints.getAlerts, ({ caller, now }) =>
  alertSettingsOf(caller, now),
);
