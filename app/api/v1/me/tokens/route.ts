import { createToken, listTokens } from "@/lib/service/accounts/credentials";
import { accountEndpoints } from "@/lib/service/api/accounts";
import { route } from "@/lib/service/routing/route";

export const GET = route(accountEndpoints.listTokens, async ({ caller }) => ({
  tokens: await listTokens(caller),
}));

export const POST = route(accountEndpoints.createOwnToken, ({ caller, body, now }) =>
  createToken(caller, body.name, now, body.scopes),
);
