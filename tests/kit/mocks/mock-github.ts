import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const KEYS = { GITHUB_ID: "mock-id", GITHUB_SECRET: "mock-secret" };

/** The part of a GitHub Enterprise server that a site calls during sign-in, on loopback. */
export async function startMockGitHub() {
  const accounts = new Map();
  const basic = `Basic ${btoa(`${KEYS.GITHUB_ID}:${KEYS.GITHUB_SECRET}`)}`;

  async function answer(request) {
    const { authorization } = request.headers;
    if (request.url === "/api/v3/user")
      return accounts.get(authorization?.replace("Bearer token-", ""));
    if (request.url !== "/login/oauth/access_token" || authorization !== basic) return undefined;
    const code = new URLSearchParams(await text(request)).get("code");
    return accounts.has(code) && { access_token: `token-${code}`, token_type: "bearer" };
  }

  const server = createServer(async (request, response) => {
    const body = await answer(request);
    response.writeHead(body ? 200 : 401, { "Content-Type": "application/json" });
    response.end(JSON.stringify(body || { error: "bad_verification_code" }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;

  return {
    url,
    env: { ...KEYS, GITHUB_ENTERPRISE_URL: url },
    /** What pressing Authorize does: it gives the address that the browser is sent back to. */
    approve(authorizeUrl, account) {
      const asked = new URL(authorizeUrl).searchParams;
      const code = randomUUID();
      accounts.set(code, account);
      const back = new URL(asked.get("redirect_uri"));
      back.search = new URLSearchParams({ code, state: asked.get("state") }).toString();
      return back;
    },
    stop: () => server.close(),
  };
}
