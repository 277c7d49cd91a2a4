import { forgetUnconfirmedEmail } from "@/lib/accounts/email-address";
import { alertEndpoints } from "@/lib/api/alerts";
import { route } from "@/lib/http/route";

export const DELETE = route(alertEndpoints.removeUnconfirmedEmail, async ({ caller }) => {
  await forgetUnconfirmedEmail(caller);
  return {};
});
