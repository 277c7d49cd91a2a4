import { beforeAll, expect, inject, test } from "vitest";
import { newPlayer, PASSWORD } from "../kit/api";
import { cookieClient } from "../kit/cookie-client";
import { expectProblem } from "../kit/problems";
import { rawRequest } from "../kit/raw-http";

const url = inject("siteUrl");
const SIGN_IN = "/api/auth/callback/credentials";
let login;

beforeAll(async () => {
  login = { username: (await newPlayer(url)).username, password: PASSWORD };
});

test("a sign-in that lacks a field names it", async () => {
  const answer = await cookieClient(url).submit("callback/credentials", { username: "x" });
  expectProblem(answer, 400, "invalid-request", "password");
});

test("a sign-in body that is broken or too large is refused", async () => {
  const post = (body, more) =>
    rawRequest(url, "POST", SIGN_IN, {
      headers: { "Content-Type": "application/json" },
      body,
      ...more,
    });
  expectProblem(await post("{"), 400, "not-json");
  for (const body of [
    "null",
    "7",
    '{"username":{"toString":1}}',
    "[".repeat(20_000) + "]".repeat(20_000),
  ]) {
    expect((await post(body)).status).toBe(400);
  }
  expectProblem(await post(["x".repeat(64 * 1024 + 1)], { unfinished: true }), 413, "too-large");
});

test.each(["not an address", "http://", "//", "javascript:void(0)", "/a\nb", "/a\0b"])(
  "the callbackUrl %j, in a form or in the query, leads to a page of this site",
  async (callbackUrl) => {
    const browser = cookieClient(url);
    for (const { status, headers } of [
      await browser.submit("signout", { callbackUrl }),
      await browser.get(`/api/auth/signin?${new URLSearchParams({ callbackUrl })}`),
    ]) {
      expect([status, new URL(headers.get("location"), url).origin]).toEqual([302, url]);
    }
  },
);

test("a callbackUrl in another script is followed", async () => {
  const callbackUrl = "/history?opponent=玩家";
  const { headers } = await cookieClient(url).submit("callback/credentials", {
    ...login,
    callbackUrl,
  });
  expect(headers.get("location")).toBe(new URL(callbackUrl, url).href);
});

test("a spoilt callback cookie does not keep its browser from signing in", async () => {
  const browser = cookieClient(url);
  browser.cookies.set("next-auth.callback-url", "spoilt");
  expect((await browser.signIn(login.username)).status).toBe(302);
  expect((await browser.get("me")).status).toBe(200);
});

test.each([
  ["GET", "callback/credentials"],
  ["GET", "callback/unknown"],
  ["GET", "unknown"],
  ["GET", "%E0%A4%A"],
  ["GET", "error/%0A"],
  ["POST", "callback/credentials/more"],
  ["POST", "signin/unknown"],
  ["POST", "_log"],
])("%s /api/auth/%s is not found", async (method, path) => {
  expectProblem(await rawRequest(url, method, `/api/auth/${path}`), 404, "not-found");
});

test.each(["error?error=%0A", "error?error=%E7%8E%A9", "signin?error=%00"])(
  "GET /api/auth/%s leads to the sign-in page",
  async (path) => {
    const { status, headers } = await rawRequest(url, "GET", `/api/auth/${path}`);
    expect([status, new URL(headers.get("location"), url).pathname]).toEqual([302, "/sign-in"]);
  },
);
