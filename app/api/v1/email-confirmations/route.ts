import { alertEndpoints } from "@/lib/service/api/alerts";
import { confirmEmail } from "@/lib/service/ownership/email-address";
import { route } from "@/lib/service/routing/route";

export const POST = route(
  alertEndpoints.confirmEmail,
  async ({ body, now }) => (await confirmEmail(body.ticket, now)) ?? {},
);
