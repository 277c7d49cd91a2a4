import { createToken } from "@/lib/accounts/credentials";
import { checkPassword } from "@/lib/accounts/users";
import { accountEndpoints } from "@/lib/api/accounts";
import { route } from "@/lib/http/route";
import { isProblem } from "@/lib/problem";

export const POST = route(accountEndpoints.createToken, async (call) => {
  const player = await checkPassword(call.body, call);
  return isProblem(player) ? player : createToken(player, call.body.name, call.now);
});
