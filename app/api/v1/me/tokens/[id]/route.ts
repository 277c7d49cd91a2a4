import { revokeToken } from "@/lib/service/accounts/credentials";
import { accountEndpoints } from "@/lib/service/api/accounts";
import { route } from "@/lib/service/routing/route";

export const DELETE = route(
  accountEndpoints.revokeToken,
  async ({ caller, id }) => (await revokeToken(caller, id)) ?? {},
);
