import { changePassword } from "@/lib/accounts/users";
import { accountEndpoints } from "@/lib/api/accounts";
import { route } from "@/lib/http/route";

export const POST = route(
  accountEndpoints.changePassword,
  async (call) => (await changePassword(call.caller, call.body, call)) ?? {},
);
