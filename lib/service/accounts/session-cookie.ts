import { decode } from "next-auth/jwt";
import { config } from "../../platform/config";
import { proofOf, type Proof } from "./credentials";
import { bearerOf } from "./scopes";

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
  username: string;
  needsRenewal: boolean;
}

/** Times are in seconds since 1970. */
interface Claims {
  proof: Proof;
  username: string;
  issuedAt: number;
  expiresAt: number;
}

// Decrypting a cookie costs more than the rest of a poll. This only saves that work: whether the
// session still stands is asked of the database every time.
const decrypted = new Map<string, Claims>();
const COOKIES_REMEMBERED = 5000;

export async function readSessionCookie(
  headers: Headers,
  now: Date,
): Promise<SessionCookie | null> {
  for (const [, token] of (headers.get("cookie") ?? "").matchAll(SESSION_COOKIE)) {
    const seconds = now.getTime() / 1000;
    const known = decrypted.get(token!);
    const claims = known && seconds < known.expiresAt ? known : await decrypt(token!);
    if (!claims) continue;
    const { proof, username, issuedAt } = claims;
    return { proof, username, needsRenewal: seconds - issuedAt > RENEW_AFTER_SECONDS };
  }
  return null;
}

async function decrypt(token: string): Promise<Claims | null> {
  const jwt = await decode({ token, secret: config().secret }).catch(() => null);
  if (!jwt?.session) return null;
  const claims = {
    proof: proofOf(jwt.session),
    username: jwt.name ?? "",
    issuedAt: Number(jwt.iat),
    expiresAt: Number(jwt.exp),
  };
  if (decrypted.size >= COOKIES_REMEMBERED) decrypted.clear();
  // A copy, since a part of a header would keep the whole header in memory.
  decrypted.set(Buffer.from(token).toString(), claims);
  return claims;
}

/** What a request offers as proof of who sent it: a bearer token, or else the session cookie. */
export async function proofFrom(headers: Headers, now: Date): Promise<Proof | null> {
  const token = bearerOf(headers);
  return token ? proofOf(token) : ((await readSessionCookie(headers, now))?.proof ?? null);
}
