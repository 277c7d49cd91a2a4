import { accountEndpoints } from "@/lib/service/api/accounts";
import { becomeBot } from "@/lib/service/people/bots";
import { route } from "@/lib/service/routing/route";

export const POST = route(accountEndpoints.becomeBot, async ({ caller }) => {
  await becomeBot(caller);
  return { username: caller.username, bot: true as const };
});
