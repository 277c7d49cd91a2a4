import { alertEndpoints } from "@/lib/api/alerts";
import { route } from "@/lib/http/route";
import { setEmailMode, slotOf } from "@/lib/notify/channels";

export const POST = route(
  alertEndpoints.setEmailMode,
  async ({ caller, body, now }) =>
    (await setEmailMode({ slot: slotOf("email", caller.id) }, body, now)) ?? {},
);
