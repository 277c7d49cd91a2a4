import { setEmailMode, slotOf } from "@/lib/service/alerts/channels";
import { alertEndpoints } from "@/lib/service/api/alerts";
import { route } from "@/lib/service/routing/route";

export const POST = route(
  alertEndpoints.setEmailMode,
  async ({ caller, body, now }) =>
    (await setEmailMode({ slot: slotOf("email", caller.id) }, body, now)) ?? {},
);
