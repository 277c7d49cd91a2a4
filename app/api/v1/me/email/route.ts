import { askToConfirmEmail } from "@/lib/accounts/email-address";
import { alertEndpoints } from "@/lib/api/alerts";
import { route } from "@/lib/http/route";
import { removeChannel } from "@/lib/notify/channels";

export const POST = route(
  alertEndpoints.setEmail,
  async (call) => (await askToConfirmEmail(call.caller, call.body, call)) ?? {},
);

export const DELETE = route(alertEndpoints.removeEmail, async ({ caller }) => {
  await removeChannel(caller, "email");
  return {};
});
