import { createToken, listTokens } from "@/lib/accounts/credentials";
import { accountEndpoints } from "@/lib/api/accounts";
import { route } from "@/lib/http/route";

export const GET = route(accountEndpoints.listTokens, async ({ caller }) => ({
  tokens: await listTokens(caller),
}));

export const POST = route(accountEndpoints.createOwnToken, ({ caller, body, now }) =>
  createToken(caller, body.name, now),
);
