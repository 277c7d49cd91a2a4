import { createToken } from "@/lib/accounts/credentials";
import { checkPassword } from "@/lib/accounts/password-checks";
import { accountEndpoints } from "@/lib/api/accounts";
import { attemptOf } from "@/lib/http/browser-cookie";
import { route } from "@/lib/http/route";
import { isProblem } from "@/lib/problem";

export const POST = route(accountEndpoints.createToken, async (call) => {
  const player = await checkPassword(call.body, await attemptOf(call));
  return isProblem(player) ? player : createToken(player, call.body.name, call.now);
});
