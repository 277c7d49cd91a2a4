import { decode, encode } from "next-auth/jwt";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { client, newPlayer } from "../kit/api";
import { cookieClient, SESSION_COOKIE, signedIn } from "../kit/cookie-client";
import { expectProblem } from "../kit/problems";
import { SECRET, startSite } from "../kit/site";

const DAY = 24 * 60 * 60;
const ORIGIN = "https://games.test";
const COOKIE = `__Secure-${SESSION_COOKIE}`;
let site, player;

beforeAll(async () => {
  site = await startSite({ env: { NEXTAUTH_SECRET: SECRET, NEXTAUTH_URL: ORIGIN } });
  player = await newPlayer(site.url);
});
afterAll(() => site.remove());
afterEach(() => vi.useRealTimers());

const claimsOf = (browser) => decode({ token: browser.cookies.get(COOKIE), secret: SECRET });

/** A browser whose cookie was issued `days` ago. */
async function lastSeen(days, secret = SECRET) {
  const browser = await signedIn(site.url, player.username);
  const token = await claimsOf(browser);
  vi.setSystemTime(Date.now() - days * DAY * 1000);
  browser.cookies.set(COOKIE, await encode({ token, secret, maxAge: token.exp - token.iat }));
  vi.useRealTimers();
  return browser;
}

test("a session lasts 90 days, in the browser and on the server", async () => {
  const { headers } = await cookieClient(site.url).signIn(player.username);
  const cookie = headers.getSetCookie().find((line) => line.startsWith(COOKIE));
  const expires = Date.parse(cookie.match(/Expires=([^;]+)/)[1]);
  expect((expires - Date.now()) / 1000 / DAY).toBeCloseTo(90, 1);
  expect((await (await lastSeen(89)).get("me")).status).toBe(200);
  expectProblem(await (await lastSeen(91)).get("me"), 401, "not-signed-in");
});

test("renewing a session gives it 90 days from now", async () => {
  const browser = await lastSeen(80);
  expect((await browser.get("/api/auth/session")).body.user.name).toBe(player.username);
  expect(((await claimsOf(browser)).exp - Date.now() / 1000) / DAY).toBeCloseTo(90, 1);
  expect((await browser.get("me")).status).toBe(200);
});

test("a session that has lapsed is not renewed", async () => {
  const browser = await lastSeen(91);
  expect((await browser.get("/api/auth/session")).body).toEqual({});
  expectProblem(await browser.get("me"), 401, "not-signed-in");
});

test("a cookie made with another secret is worth nothing", async () => {
  expectProblem(await (await lastSeen(0, "another secret")).get("me"), 401, "not-signed-in");
});

test("NEXTAUTH_URL decides redirects, links and secure cookies, whatever Host says", async () => {
  const headers = { Host: "backend.test", Origin: ORIGIN };
  const answer = await cookieClient(site.url, headers).signIn(player.username);
  expect(new URL(answer.headers.get("location")).origin).toBe(ORIGIN);
  expect(answer.headers.getSetCookie().find((line) => line.startsWith(COOKIE))).toMatch(/; Secure/);
  const proxied = client(site.url, { ...player.headers, Origin: ORIGIN });
  const { body } = await proxied.post("challenges", { kind: "force-up" });
  expect(new URL(body.url).origin).toBe(ORIGIN);
});
