// A limited token ends in its scopes, as in "fu_….read.play". They are part of the secret whose hash is
// stored, so they cannot be edited, and checking them costs no query.
import type { Endpoint } from "../../platform/http/endpoint";
import { problem, type Problem } from "../../platform/problem";

export const SCOPES = ["read", "play", "account"] as const;
export type Scope = (typeof SCOPES)[number];

export function bearerOf(headers: Headers): string | undefined {
  return headers.get("authorization")?.match(/^Bearer +(\S+)$/i)?.[1];
}

export function suffixFor(scopes: readonly Scope[]): string {
  return scopes.length === SCOPES.length ? "" : `.${scopes.join(".")}`;
}

/** A session has them all. */
function scopesIn(headers: Headers): readonly Scope[] {
  const parts = bearerOf(headers)?.split(".") ?? [];
  return parts[0]?.startsWith("fu_") && parts.length > 1
    ? SCOPES.filter((scope) => parts.includes(scope))
    : SCOPES;
}

/** Whatever changes something, and is no game or challenge, needs `account` unless it says otherwise. */
export function scopeOf({ scope, method, path }: Endpoint): Scope {
  if (scope) return scope;
  if (method === "get") return "read";
  return /^\/api\/v1\/(games|challenges)\b/.test(path) ? "play" : "account";
}

/** Each scope includes those before it, since whoever may set the password can do anything. */
export function refuseScope(endpoint: Endpoint, headers: Headers): Problem | null {
  const scope = scopeOf(endpoint);
  const enough = SCOPES.slice(SCOPES.indexOf(scope));
  if (endpoint.access === "anyone" || scopesIn(headers).some((one) => enough.includes(one)))
    return null;
  return problem("missing-scope", { values: { scope } });
}
