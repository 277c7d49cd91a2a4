import { alertEndpoints } from "@/lib/service/api/alerts";
import { forgetUnconfirmedEmail } from "@/lib/service/ownership/email-address";
import { route } from "@/lib/service/routing/route";

export const DELETE = route(alertEndpoints.removeUnconfirmedEmail, async ({ caller }) => {
  await forgetUnconfirmedEmail(caller);
  return {};
});
