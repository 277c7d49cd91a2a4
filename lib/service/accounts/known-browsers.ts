// A browser that has signed in to an account keeps a signed pass for it. A pass opens nothing: it
// only gives that browser limits of its own, which strangers cannot use up.
import { createHmac, timingSafeEqual } from "node:crypto";
import { config } from "../../platform/config";
import type { User } from "../../platform/db/generated/client";
import { newId } from "../../platform/db/ids";
import type { Proof } from "./credentials";

const MOST_ACCOUNTS = 10;

/** What a browser shows of its past. */
export interface Browser {
  passes: string[];
  /** Its session cookie, which counts as a pass even if the session has been ended. */
  session: { proof: Proof; username: string } | null;
}

export interface KnownBrowser {
  id: string;
  /** Whoever knew only an earlier password must not share a limit with those who know this one. */
  group: "this password" | "earlier password" | "signed in";
}

function sign(...parts: string[]): string {
  const text = JSON.stringify(["browser pass", ...parts]);
  return createHmac("sha256", config().secret).update(text).digest("hex").slice(0, 32);
}

function passwordMark(user: User): string {
  return sign(user.id, user.passwordHash ?? "").slice(0, 8);
}

function passFor(user: User, id: string, mark: string): string {
  return `${id}.${mark}.${sign(user.id, id, mark)}`;
}

function isPassFor(user: User, pass: string): boolean {
  const [id = "", mark = ""] = pass.split(".");
  const [shown, right] = [Buffer.from(pass), Buffer.from(passFor(user, id, mark))];
  return shown.length === right.length && timingSafeEqual(shown, right);
}

function ownPass(user: User, { passes }: Browser): string | undefined {
  return passes.slice(0, MOST_ACCOUNTS).find((pass) => isPassFor(user, pass));
}

export function recognise(browser: Browser | undefined, user: User): KnownBrowser | null {
  if (!browser) return null;
  const [id, mark] = ownPass(user, browser)?.split(".") ?? [];
  if (id) return { id, group: mark === passwordMark(user) ? "this password" : "earlier password" };
  const { session } = browser;
  return session?.username === user.username
    ? { id: session.proof, group: "earlier password" }
    : null;
}

/** The browser's passes, with a fresh one for this account in front. */
export function passesWith(browser: Browser, user: User): string[] {
  const old = ownPass(user, browser);
  const fresh = passFor(user, old?.split(".")[0] ?? newId(), passwordMark(user));
  return [fresh, ...browser.passes.filter((pass) => pass !== old)].slice(0, MOST_ACCOUNTS);
}
