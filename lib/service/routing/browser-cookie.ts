// The cookie that holds a browser's passes: see accounts/known-browsers.ts. It outlasts signing out.
import { shareOrigin } from "../../platform/http/addresses";
import { passesWith, type Browser } from "../accounts/known-browsers";
import { readSessionCookie } from "../accounts/session-cookie";
import { findUser, type Attempt } from "../accounts/users";

const NAME = "known-browser";
const COOKIE = new RegExp(`(?:^|;\\s*)${NAME}=([\\w.-]{1,1000})`);
/** Browsers keep no cookie longer. */
const LIFETIME_SECONDS = 400 * 24 * 60 * 60;

interface Sender {
  headers: Headers;
  address: string;
  now: Date;
}

export async function attemptOf({ headers, address, now }: Sender): Promise<Required<Attempt>> {
  const passes = COOKIE.exec(headers.get("cookie") ?? "")?.[1]?.split("-") ?? [];
  return { address, now, browser: { passes, session: await readSessionCookie(headers, now) } };
}

/** The header that makes a browser known to an account whose owner it has just proved to be. */
export async function rememberBrowser(
  browser: Browser,
  username: string,
  request: Headers,
): Promise<Record<string, string>> {
  const user = await findUser(username);
  if (!user) return {};
  const value = passesWith(browser, user).join("-");
  const secure = shareOrigin(request).startsWith("https:") ? "; Secure" : "";
  return {
    "Set-Cookie": `${NAME}=${value}; Path=/api; Max-Age=${LIFETIME_SECONDS}; HttpOnly; SameSite=Lax${secure}`,
  };
}
