import { decode } from "next-auth/jwt";
import { config } from "../config";
import { proofOf, type Proof } from "./credentials";

declare module "next-auth/jwt" {
  interface JWT {
    /** The secret of the session's row, without which the cookie is worth nothing. */
    session?: string;
  }
}

/** next-auth's names, over HTTPS and over HTTP. The cookie is too small to be split in chunks. */
const SESSION_COOKIE = /(?:^|;\s*)(?:__Secure-)?next-auth\.session-token=([^;]+)/g;
const RENEW_AFTER_SECONDS = 24 * 60 * 60;

export interface SessionCookie {
  proof: Proof;
  needsRenewal: boolean;
}

export async function readSessionCookie(
  headers: Headers,
  now: Date,
): Promise<SessionCookie | null> {
  for (const [, token] of (headers.get("cookie") ?? "").matchAll(SESSION_COOKIE)) {
    const claims = await decode({ token, secret: config().secret }).catch(() => null);
    if (!claims?.session) continue;
    const age = now.getTime() / 1000 - Number(claims.iat);
    return { proof: proofOf(claims.session), needsRenewal: age > RENEW_AFTER_SECONDS };
  }
  return null;
}

/** What a request offers as proof of who sent it: a bearer token, or else the session cookie. */
export async function proofFrom(headers: Headers, now: Date): Promise<Proof | null> {
  const token = headers.get("authorization")?.match(/^Bearer +(\S+)$/i)?.[1];
  return token ? proofOf(token) : ((await readSessionCookie(headers, now))?.proof ?? null);
}
