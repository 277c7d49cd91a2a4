import { accountEndpoints } from "@/lib/api/accounts";
import { route } from "@/lib/http/route";

export const GET = route(accountEndpoints.getMe, async ({ caller }) => ({
  username: caller.username,
}));
