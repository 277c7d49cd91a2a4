import { confirmEmail } from "@/lib/accounts/email-address";
import { alertEndpoints } from "@/lib/api/alerts";
import { route } from "@/lib/http/route";

export const POST = route(
  alertEndpoints.confirmEmail,
  async ({ body, now }) => (await confirmEmail(body.ticket, now)) ?? {},
);
