import { localeOf } from "@/lib/platform/i18n/locales";
import { isProblem } from "@/lib/platform/problem";
import { signUp } from "@/lib/service/accounts/users";
import { accountEndpoints } from "@/lib/service/api/accounts";
import { route } from "@/lib/service/routing/route";

export const POST = route(accountEndpoints.createUser, async (call) => {
  const player = await signUp(call.body, call, localeOf(call.headers));
  return isProblem(player) ? player : { username: player.username };
});
