import { removeChannel } from "@/lib/service/alerts/channels";
import { alertEndpoints } from "@/lib/service/api/alerts";
import { askToConfirmEmail } from "@/lib/service/ownership/email-address";
import { route } from "@/lib/service/routing/route";

export const POST = route(
  alertEndpoints.setEmail,
  async (call) => (await askToConfirmEmail(call.caller, call.body, call)) ?? {},
);

export const DELETE = route(alertEndpoints.removeEmail, async ({ caller }) => {
  await removeChannel(caller, "email");
  return {};
});
