import { beforeAll, describe, expect, inject, test } from "vitest";
import { client, newPlayer, ok, PASSWORD } from "../kit/api";
import { cookieClient, SESSION_COOKIE, signedIn } from "../kit/cookie-client";
import { expectProblem } from "../kit/problems";

const url = inject("siteUrl");
const withToken = (token) => client(url, { Authorization: `Bearer ${token}` });
let player;

beforeAll(async () => {
  player = await newPlayer(url);
});

describe("signing in", () => {
  test("gives a cookie that the API accepts, and that scripts cannot read", async () => {
    const browser = cookieClient(url);
    const { headers } = await browser.signIn(player.username);
    const cookie = headers.getSetCookie().find((line) => line.startsWith(SESSION_COOKIE));
    expect(cookie).toMatch(/; HttpOnly; SameSite=Lax/);
    expect(await ok(browser.get("me"))).toEqual({ username: player.username });
  });

  test("with a wrong password gives a problem and no cookie", async () => {
    const browser = cookieClient(url);
    expectProblem(await browser.signIn(player.username, "a wrong one"), 401, "wrong-credentials");
    expect(browser.cookies.has(SESSION_COOKIE)).toBe(false);
  });

  test("without next-auth's token gives no cookie", async () => {
    const browser = cookieClient(url);
    const login = { username: player.username, password: PASSWORD, csrfToken: "made up" };
    await browser.submit("callback/credentials", login);
    expectProblem(await browser.get("me"), 401, "not-signed-in");
  });

  test("works under any name and port that the site is reached by", async () => {
    const origin = "http://games.test:8123";
    const browser = cookieClient(url, { Host: "games.test:8123", Origin: origin });
    const login = { username: player.username, password: PASSWORD, callbackUrl: "/history" };
    const { headers } = await browser.submit("callback/credentials", login);
    expect(headers.get("location")).toBe(`${origin}/history`);
    expect(headers.get("set-cookie")).not.toMatch(/Secure/);
    const invitation = await ok(browser.post("challenges", { kind: "force-up" }));
    expect(new URL(invitation.url).origin).toBe(origin);
  });

  test("never leads on to another site", async () => {
    const login = { username: player.username, password: PASSWORD };
    const { headers } = await cookieClient(url).submit("callback/credentials", {
      ...login,
      callbackUrl: "http://elsewhere.test/",
    });
    expect(new URL(headers.get("location")).origin).toBe(url);
  });

  test("is offered through no outside provider while their keys are not set", async () => {
    expect(Object.keys(await ok(client(url).get("/api/auth/providers")))).toEqual(["credentials"]);
  });
});

test("a signed-out cookie is dead even to someone who kept a copy, and other sessions live", async () => {
  const [leaving, staying] = await Promise.all([1, 2].map(() => signedIn(url, player.username)));
  const copy = client(url, leaving.cookieHeader());
  await leaving.signOut();

  expect(leaving.cookies.has(SESSION_COOKIE)).toBe(false);
  expectProblem(await copy.get("me"), 401, "not-signed-in");
  for (const path of ["/api/auth/session", "/api/auth/session/more"]) {
    const { text, headers } = await copy.get(path);
    expect(text).not.toContain(player.username);
    expect(headers.get("set-cookie") ?? "").not.toContain(`${SESSION_COOKIE}=ey`);
  }
  expect((await staying.get("me")).status).toBe(200);
});

describe("changing the password", () => {
  const newPassword = "a different password";

  test("ends the other sessions, and keeps this one, the tokens and other people's", async () => {
    const owner = await newPlayer(url);
    const [here, elsewhere, bystander] = await Promise.all(
      [owner, owner, player].map(({ username }) => signedIn(url, username)),
    );
    await ok(here.post("me/password", { currentPassword: PASSWORD, newPassword }));

    const answers = await Promise.all(
      [here, elsewhere, owner, bystander].map((who) => who.get("me")),
    );
    expect(answers.map(({ status }) => status)).toEqual([200, 401, 200, 200]);
    expectProblem(await elsewhere.signIn(owner.username), 401, "wrong-credentials");
    await elsewhere.signIn(owner.username, newPassword);
    expect((await elsewhere.get("me")).status).toBe(200);
  });

  test("needs the current one and a good new one, or nothing changes", async () => {
    const browser = await signedIn(url, player.username);
    for (const currentPassword of [undefined, "a wrong one"]) {
      const answer = await player.post("me/password", { currentPassword, newPassword });
      expectProblem(answer, 403, "wrong-password", "currentPassword");
    }
    const short = await player.post("me/password", { currentPassword: PASSWORD, newPassword: "x" });
    expectProblem(short, 400, "invalid-request", "newPassword");
    expect((await browser.get("me")).status).toBe(200);
    expect((await browser.signIn(player.username)).status).toBe(302);
  });
});

describe("API tokens", () => {
  test("are listed newest first, without their secrets and without sessions", async () => {
    const owner = await newPlayer(url);
    const browser = await signedIn(url, owner.username);
    const { id, token } = await ok(browser.post("me/tokens", { name: "my bot" }));
    const { body, text } = await browser.get("me/tokens");
    expect(body.tokens).toMatchObject([{ id, name: "my bot" }, { name: null }]);
    expect(text).not.toContain(token);
  });

  test("are revoked one by one, and only by their owner", async () => {
    const { id, token } = await ok(player.post("me/tokens"));
    const stranger = await newPlayer(url);
    expectProblem(await stranger.delete(`me/tokens/${id}`), 404, "not-found");
    expect((await withToken(token).get("me")).status).toBe(200);

    await ok(player.delete(`me/tokens/${id}`));
    expectProblem(await withToken(token).get("me"), 401, "not-signed-in");
    expect((await player.get("me")).status).toBe(200);
  });
});
