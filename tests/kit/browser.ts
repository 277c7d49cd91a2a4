import { test as base, expect } from "@playwright/test";
import { newPlayer, PASSWORD } from "./api";
import { contextPool } from "./browser-pool";
import "./quick-stacks";
import { preloading, startSite } from "./site";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** The same site under a name that makes it no secure context. See playwright.config.ts. */
export function asPhoneSeesIt(url) {
  return url.replace("127.0.0.1", "phone.test");
}

export async function signIn(context, { username }) {
  const { csrfToken } = await (await context.request.get("/api/auth/csrf")).json();
  const form = { csrfToken, username, password: PASSWORD, json: "true" };
  await expect(await context.request.post("/api/auth/callback/credentials", { form })).toBeOK();
}

/** Settings for a site that many tests share. */
export const THRIFTY = preloading("cheap-hashes.js", "steady-nonce.js");

export const test = base.extend({
  site: [
    async ({}, use) => {
      const site = await startSite({ env: THRIFTY });
      await use(site);
      await site.remove();
    },
    { scope: "worker" },
  ],

  lend: [({ browser, site }, use) => use(contextPool(browser, site.url)), { scope: "worker" }],

  /** Games that a test makes through the API have the same dice in every run. */
  naming: [({}, use, { title }) => use((process.env.TEST_NAME = title)), { auto: true }],

  /** Two new accounts, as API clients. */
  players: async ({ site }, use) =>
    use(await Promise.all([newPlayer(site.url), newPlayer(site.url)])),

  /**
   * Opens a page in a browser of its own, signed in as `player` if one is given. Nothing moves
   * unless `reducedMotion` says otherwise. A script error or a missing message fails the test.
   */
  visit: async ({ lend, site, serviceWorkers }, use) => {
    const loans = [];
    const errors = [];
    await use(async (path, { player, prepare, waitUntil, ...options } = {}) => {
      const defaults = { ...DESKTOP, baseURL: site.url, reducedMotion: "reduce", serviceWorkers };
      const { context, newPage, giveBack } = await lend({ ...defaults, ...options });
      loans.push(giveBack);
      if (player) await signIn(context, player);
      const page = await newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => {
        const isFault = message.type() === "error" && !message.text().startsWith("Failed to ");
        if (isFault) errors.push(message.text());
      });
      await prepare?.(page);
      await page.goto(path, { waitUntil });
      return page;
    });
    for (const giveBack of loans) await giveBack();
    expect(errors).toEqual([]);
  },
});
