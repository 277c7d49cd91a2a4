import { isProblem } from "@/lib/platform/problem";
import { createToken } from "@/lib/service/accounts/credentials";
import { checkPassword } from "@/lib/service/accounts/password-checks";
import { accountEndpoints } from "@/lib/service/api/accounts";
import { attemptOf } from "@/lib/service/routing/browser-cookie";
import { route } from "@/lib/service/routing/route";

export const POST = route(accountEndpoints.createToken, async (call) => {
  const player = await checkPassword(call.body, await attemptOf(call));
  return isProblem(player)
    ? player
    : createToken(player, call.body.name, call.now, call.body.scopes);
});
