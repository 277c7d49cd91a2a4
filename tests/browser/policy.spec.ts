import { newGame } from "../kit/api";
import { asPhoneSeesIt, expect, test as base } from "../kit/browser";
import { newPlayers, resign } from "../kit/games";
import { button } from "../kit/pages/table-page";
import { startSite } from "../kit/site";

const POLICY = "content-security-policy";
const HSTS = "strict-transport-security";
const AS_FROM_PROXY = { headers: { "X-Forwarded-Proto": "https" } };

const test = base.extend({
  /** Unlike the shared site, it also makes its nonces as a real one does. */
  proxied: async ({}, use) => {
    const site = await startSite({ env: { TRUST_PROXY: "on" } });
    await use(site);
    await site.remove();
  },
});

const nonceOf = (answer) => answer.headers.get(POLICY).match(/'nonce-(.+?)'/)[1];

/** A violation that the page's code catches, such as a refused eval, never reaches the console. */
async function collectViolations(page, violations) {
  await page.exposeFunction("violated", (what) => violations.push(what));
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", ({ blockedURI, effectiveDirective }) =>
      window.violated(`${location.pathname}: ${effectiveDirective} ${blockedURI}`),
    ),
  );
}

test("an inline script runs only with the page's nonce", async ({ page, site }) => {
  const violations = [];
  await collectViolations(page, violations);
  await page.goto(`${site.url}/rules`);
  const ran = await page.evaluate(() => {
    window.ran = [];
    const nonces = { none: "", wrong: "AAAA", own: document.querySelector("script[nonce]").nonce };
    for (const [name, nonce] of Object.entries(nonces)) {
      const text = `ran.push("${name}")`;
      document.body.append(Object.assign(document.createElement("script"), { nonce, text }));
    }
    return window.ran;
  });
  expect(ran).toEqual(["own"]);
  await expect.poll(() => violations).toEqual(Array(2).fill("/rules: script-src-elem inline"));
});

test("each answer has a nonce of its own, on all of its scripts", async ({ proxied: site }) => {
  const paths = ["/", "/", "/play", "/no-such-page", "/api", "/sw.js.map"];
  const answers = await Promise.all(paths.map((path) => fetch(site.url + path)));
  expect(new Set(answers.map(nonceOf)).size).toBe(paths.length);
  for (const answer of answers) {
    const tags = (await answer.text()).match(/<script(?![^>]* src=)[^>]*>/g);
    expect(tags.filter((tag) => !tag.includes(`nonce="${nonceOf(answer)}"`))).toEqual([]);
  }
});

test("the API and the static files do not pass through the proxy", async ({ site }) => {
  const [script] = (await (await fetch(site.url)).text()).match(/\/_next\/static\/[^"]+\.js/);
  const files = [script, "/sw.js", "/icon.svg", "/favicon.ico", "/manifest.webmanifest"];
  for (const path of ["/api/health", ...files]) {
    const { status, headers } = await fetch(site.url + path);
    expect([path, status, headers.get(POLICY)]).toEqual([path, 200, null]);
  }
});

test("a page cannot be framed or posted to", async ({ site }) => {
  const { headers } = await fetch(site.url);
  expect(headers.get(POLICY)).toContain("frame-ancestors 'none'");
  expect(headers.get("cross-origin-opener-policy")).toBe("same-origin");
  expect(headers.get("permissions-policy")).toContain("camera=()");
});

test("HSTS is sent only when a trusted proxy reports HTTPS", async ({ site, proxied }) => {
  expect((await fetch(site.url, AS_FROM_PROXY)).headers.get(HSTS)).toBeNull();
  expect((await fetch(proxied.url)).headers.get(HSTS)).toBeNull();
  expect((await fetch(proxied.url, AS_FROM_PROXY)).headers.get(HSTS)).toBe("max-age=31536000");
});

test("no page breaks the policy, not even one that loads zod", async ({ visit, proxied: site }) => {
  const [player, opponent] = await newPlayers(site.url, 2);
  const game = await resign(opponent, await newGame(player, opponent));
  const violations = [];
  const prepare = (page) => collectViolations(page, violations);
  const page = await visit("/", { baseURL: site.url, player, prepare });
  const paths = ["/new", "/learn", "/records", "/account", "/no-such-page", `/games/${game.id}`];
  for (const path of [...paths, `${asPhoneSeesIt(site.url)}/play`, `/games/${game.id}/replay`])
    await page.goto(path);
  await button(page, "Verify").click();
  await expect(page.getByRole("dialog")).toContainText("Verified");
  expect(violations).toEqual([]);
});
