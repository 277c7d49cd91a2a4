import { afterAll, beforeAll, expect, test } from "vitest";
import { client, newPlayer, ok, PASSWORD } from "../kit/api";
import { cookieClient } from "../kit/cookie-client";
import { startMockGitHub } from "../kit/mocks/mock-github";
import { expectProblem } from "../kit/problems";
import { startSite } from "../kit/site";

let github, site;

beforeAll(async () => {
  github = await startMockGitHub();
  // Google is only listed here. Starting its sign-in would call the real one.
  const google = { GOOGLE_CLIENT_ID: "mock-id", GOOGLE_CLIENT_SECRET: "mock-secret" };
  site = await startSite({ env: { ...github.env, ...google } });
});
afterAll(async () => {
  await site.remove();
  github.stop();
});

async function throughGitHub(account, changedParams = {}) {
  const browser = cookieClient(site.url);
  const location = (await browser.submit("signin/github")).headers.get("location");
  expect(location).toContain(`${github.url}/login/oauth/authorize?`);
  const back = github.approve(location, account);
  expect(back.origin).toBe(site.url);
  for (const [name, value] of Object.entries(changedParams)) back.searchParams.set(name, value);
  await browser.get(back.pathname + back.search);
  return browser;
}

async function nameAfter(account) {
  return (await ok((await throughGitHub(account)).get("me"))).username;
}

test("GitHub and Google are offered once their keys are set", async () => {
  const providers = await ok(client(site.url).get("/api/auth/providers"));
  expect(Object.keys(providers)).toEqual(["credentials", "github", "google"]);
});

test("a GitHub account makes a player, and is the same player after a change of login", async () => {
  expect(await nameAfter({ id: 1, login: "octo" })).toBe("octo");
  expect(await nameAfter({ id: 1, login: "renamed" })).toBe("octo");
});

test("a GitHub login that is a player's name does not become that player", async () => {
  await newPlayer(site.url, "Resident");
  expect(await nameAfter({ id: 2, login: "resident" })).toMatch(/^resident-\d+$/);
});

test.each([
  [3, "a-login-far-longer-than-twenty-letters"],
  [4, "x"],
])("GitHub account %i, with the login %s, still gets a valid username", async (id, login) => {
  expect(await nameAfter({ id, login })).toMatch(/^[\w-]{2,20}$/);
});

test.each(["state", "code"])("a callback with the wrong %s signs nobody in", async (param) => {
  const browser = await throughGitHub({ id: 5, login: "unlucky" }, { [param]: "made-up" });
  expectProblem(await browser.get("me"), 401, "not-signed-in");
});

test("an Enterprise server is its own issuer, and its players are who they were", async () => {
  const account = { id: 7, login: "employee" };
  expect(await nameAfter(account)).toBe("employee");
  const own = await throughGitHub(account, { iss: `${github.url}/login/oauth` });
  expect(await ok(own.get("me"))).toEqual({ username: "employee" });
  const foreign = await throughGitHub(account, { iss: "https://github.com/login/oauth" });
  expectProblem(await foreign.get("me"), 401, "not-signed-in");
});

test("a player from GitHub has no password until they set one", async () => {
  const browser = await throughGitHub({ id: 6, login: "newcomer" });
  const getToken = (password) =>
    client(site.url).post("tokens", { username: "newcomer", password });
  expectProblem(await getToken(""), 401, "wrong-credentials");
  await ok(browser.post("me/password", { newPassword: PASSWORD }));
  expect((await getToken(PASSWORD)).status).toBe(201);
});
