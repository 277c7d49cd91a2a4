import { revokeToken } from "@/lib/accounts/credentials";
import { accountEndpoints } from "@/lib/api/accounts";
import { route } from "@/lib/http/route";

export const DELETE = route(
  accountEndpoints.revokeToken,
  async ({ caller, id }) => (await revokeToken(caller, id)) ?? {},
);
