import { createECDH, randomBytes } from "node:crypto";
import { client, newGame, ok, PASSWORD } from "../kit/api";
import { test as base, expect, PHONE, THRIFTY } from "../kit/browser";
import { passTurns } from "../kit/games";
import { startMailbox } from "../kit/mocks/mailbox";
import { button, expectBoard, note } from "../kit/pages/table-page";
import { startSite } from "../kit/site";

const CRON = { Authorization: "Bearer a-secret-for-the-sweep" };
const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1";

const test = base.extend({
  mailbox: [
    async ({}, use) => {
      const mailbox = await startMailbox();
      await use(mailbox);
      await mailbox.stop();
    },
    { scope: "worker" },
  ],
  site: [
    async ({ mailbox }, use) => {
      const env = {
        SMTP_URL: mailbox.url,
        CRON_SECRET: "a-secret-for-the-sweep",
        ALLOW_PRIVATE_URLS: "on",
      };
      const site = await startSite({ env: { ...THRIFTY, ...env } });
      await use(site);
      await site.remove();
    },
    { scope: "worker" },
  ],
});

const WITH_WORKER = { serviceWorkers: "allow" };

const addressOf = (player) => `${player.username}@example.com`;

async function emailTo(mailbox, player, subject) {
  const find = () =>
    mailbox.messages.find(
      (mail) => mail.to[0].address === addressOf(player) && subject.test(mail.subject),
    );
  await expect.poll(find).toBeDefined();
  return find();
}

/** Opens an email as a page, and returns where its link of that name leads. */
async function linkIn(page, mail, name) {
  await page.setContent(mail.html);
  return page.getByRole("link", { name }).getAttribute("href");
}

async function confirmAddress(mailbox, player) {
  await ok(player.post("me/email", { address: addressOf(player), currentPassword: PASSWORD }));
  const [, ticket] = (await emailTo(mailbox, player, /Confirm/)).text.match(/ticket=(\w+)/);
  await ok(player.post("email-confirmations", { ticket }));
}

async function signInAs(page, username, password = PASSWORD) {
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Password").fill(password);
  await button(page, "Sign in").click();
}

test("an email's link leads through sign-in to its board, and Next game leads on", async ({
  visit,
  players,
  site,
  mailbox,
}) => {
  const [friend, me] = players;
  const other = await newGame(me, friend, { preset: "standard" });
  await confirmAddress(mailbox, me);
  // Leaving the digest sends what it held, which spares this test the ten minutes' wait.
  await ok(me.post("me/email/mode", { mode: "digest" }));
  const game = await passTurns(players, await newGame(friend, me), 1);
  await ok(me.post("me/email/mode", { mode: "instant" }));
  await ok(client(site.url, CRON).get("sweep"));
  const mail = await emailTo(mailbox, me, new RegExp(`your turn against ${friend.username}`));

  const page = await visit("about:blank", PHONE);
  await page.goto(await linkIn(page, mail, "Open the game"));
  await signInAs(page, me.username);
  await expectBoard(page, game.state.board);
  await expect(page).toHaveURL(new RegExp(`/games/${game.id}$`));
  await expect(page).toHaveTitle(/^\(2\) Game with/);
  await expect(page.locator("link[rel=icon]").first()).toHaveAttribute("href", /%3E2%3C/);

  await button(page, "End turn").tap();
  await expect(page).toHaveTitle(/^\(1\) Game with/);
  // Clicks, since taps this quick in one place are a double tap, of which only the first counts.
  await button(page, "Next game").click();
  await expect(page).toHaveURL(new RegExp(`/games/${other.id}$`));
  await expect(page).toHaveTitle(/^\(1\) Game with/);
  await button(page, "End turn").click();
  await expect(page).toHaveTitle(/^Game with/);
  await expect(page.locator("link[rel=icon]").first()).toHaveAttribute("href", /icon\.svg/);
});

test("an address is confirmed, and unsubscribed, only by pressing a button", async ({
  visit,
  players,
  mailbox,
}) => {
  const [me, friend] = players;
  const settings = async () => (await ok(me.get("me/alerts"))).email;
  const page = await visit("/account/alerts", { player: me });
  const section = page.getByRole("region", { name: "Email" });
  await section.getByLabel("Email address").fill(addressOf(me));
  await section.getByLabel("Your password").fill(PASSWORD);
  await button(page, "Send a confirmation link").click();
  await expect(section).toContainText(`Open the link that was sent to ${addressOf(me)}`);

  const reader = await visit("about:blank", PHONE);
  await reader.goto(
    await linkIn(reader, await emailTo(mailbox, me, /Confirm/), "Confirm this address"),
  );
  await expect(button(reader, "Confirm")).toBeEnabled();
  expect(await settings()).toBeNull();
  await button(reader, "Confirm").tap();
  await expect(reader.getByRole("heading", { name: "Address confirmed" })).toBeVisible();

  await ok(friend.post("challenges", { kind: "force-up", opponents: [me.username] }));
  await reader.goto(
    await linkIn(reader, await emailTo(mailbox, me, /challenges you/), "Unsubscribe"),
  );
  await expect(button(reader, "Unsubscribe")).toBeEnabled();
  expect((await settings()).mode).toBe("instant");
  await button(reader, "Unsubscribe").tap();
  await expect(reader.getByText("No more alerts go to this address")).toBeVisible();

  await page.reload();
  await expect(page.getByRole("radio", { name: "Never" })).toBeChecked();
  await expect(button(page, "Remove my address")).toBeEnabled();
  await page.getByRole("radio", { name: "Never" }).focus();
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await expect.poll(async () => (await settings()).mode).toBe("instant");
});

test("a forgotten password is reset by a link that works once", async ({
  visit,
  players: [me],
  mailbox,
}) => {
  await confirmAddress(mailbox, me);
  const page = await visit("/sign-in");
  await page.getByRole("link", { name: "Forgot your password?" }).click();
  const byEmail = page.getByRole("region", { name: "By email" });
  await byEmail.getByLabel("Username or email address").fill(addressOf(me));
  await button(page, "Send a reset link").click();
  const link = await linkIn(
    await visit("about:blank"),
    await emailTo(mailbox, me, /Reset/),
    "Choose a new password",
  );
  for (let opened = 0; opened < 2; opened++) await page.goto(link);
  await page.getByLabel("New password", { exact: true }).fill("a brand new password");
  await button(page, "Set the new password").click();
  await expect(page.getByText("Your password is changed")).toBeVisible();
  await signInAs(page, me.username, "a brand new password");
  await expect(page.getByRole("heading", { name: "Your games" })).toBeVisible();
  await page.goto(link);
  await expect(page.getByRole("heading", { name: "This link no longer works" })).toBeVisible();
});

test("after a first turn an iPhone is offered alerts and a recovery code, once", async ({
  visit,
  players,
}) => {
  const [me] = players;
  const [game, second] = [await newGame(...players), await newGame(...players)];
  const page = await visit(`/games/${game.id}`, {
    player: me,
    ...PHONE,
    ...WITH_WORKER,
    userAgent: IPHONE,
  });
  const offer = page.getByRole("complementary", { name: "Never miss your turn" });
  await expect(button(page, "End turn")).toBeEnabled();
  await expect(offer).toBeHidden();
  const board = await page.locator(".board").boundingBox();
  await button(page, "End turn").tap();
  await expect(offer).toContainText("Add to Home Screen");
  expect(await page.locator(".board").boundingBox()).toEqual(board);

  await offer.getByRole("link", { name: "Set up" }).tap();
  await expect(page.getByRole("region", { name: "On this device" })).toContainText(
    "Add to Home Screen",
  );
  await page
    .getByRole("region", { name: "Recovery code" })
    .getByLabel("Your password")
    .fill(PASSWORD);
  await button(page, "Make a recovery code").tap();
  const code = await page.locator("code").innerText();
  await page.goto(`/games/${second.id}`);
  await button(page, "End turn").click();
  await expect(note(page)).toContainText("Sent.");
  await expect(offer).toBeHidden();

  const lost = await visit("/forgot-password");
  await lost.getByLabel("Username", { exact: true }).fill(me.username);
  await lost.getByLabel("Recovery code", { exact: true }).fill(code);
  await lost.getByLabel("New password").fill("a brand new password");
  await button(lost, "Set the new password").click();
  await expect(lost.getByText("Your password is changed")).toBeVisible();
});

test("a turn counts as seen once it has been on screen", async ({ visit, players }) => {
  const game = await newGame(...players);
  const seen = [];
  const prepare = async (page) => {
    page.on(
      "request",
      (request) => request.url().endsWith("/seen") && seen.push(request.postDataJSON()),
    );
    await page.addInitScript(() =>
      Object.defineProperty(document, "hidden", { value: true, configurable: true }),
    );
  };
  const page = await visit(`/games/${game.id}`, { player: players[0], prepare });
  await expect(page).toHaveTitle(/^\(1\)/);
  expect(seen).toEqual([]);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: false });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(() => seen).toEqual([{ version: game.version }]);
});

function subscriptionAt(site, name) {
  const keys = {
    p256dh: createECDH("prime256v1").generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  return { endpoint: `${site.url}/push-service/${name}`, expirationTime: null, keys };
}

/**
 * A real subscription needs the browser maker's push service, so this stands in for it. It hands out
 * `next`, or refuses without one. `held` is a subscription from before, with the key it was made for.
 */
function pushService(next, held) {
  return (page) =>
    page.addInitScript(
      ({ next, held }) => {
        let current = null;
        const hold = (json, key) => {
          const bytes = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
          const applicationServerKey = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)).buffer;
          const unsubscribe = async () => (current = null);
          current = { ...json, options: { applicationServerKey }, toJSON: () => json, unsubscribe };
          return current;
        };
        if (held) hold(held.subscription, held.key);
        PushManager.prototype.getSubscription = async () => current;
        PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
          next ? hold(next, applicationServerKey) : Promise.reject(new Error("Refused"));
      },
      { next, held },
    );
}

/** Opens `path` in a browser that subscribed for `key` in an earlier session. */
async function visitSubscribed({ visit, site, me }, path, key, next) {
  const subscription = subscriptionAt(site, `${me.username}-old`);
  await ok(me.post("me/push", subscription));
  const page = await visit("/api/health", {
    ...WITH_WORKER,
    player: me,
    prepare: pushService(next, { subscription, key }),
  });
  await page.evaluate(() => navigator.serviceWorker.register("/sw.js").then(() => {}));
  await page.goto(path);
  return page;
}

const endpointsOf = async (player) => (await ok(player.get("me/alerts"))).pushEndpoints;
const OTHER_KEY = createECDH("prime256v1").generateKeys("base64url");

test("after the push keys change, any page subscribes again", async ({
  visit,
  site,
  players: [me],
}) => {
  const next = subscriptionAt(site, "renewed");
  await visitSubscribed({ visit, site, me }, "/rules", OTHER_KEY, next);
  await expect.poll(() => endpointsOf(me)).toEqual([next.endpoint]);
});

test("if the browser refuses that, the switch shows off", async ({
  visit,
  site,
  players: [me],
}) => {
  const page = await visitSubscribed({ visit, site, me }, "/account/alerts", OTHER_KEY, null);
  await expect.poll(() => endpointsOf(me)).toEqual([]);
  await expect(button(page, "Turn on notifications")).toBeEnabled();
});

test("a new password keeps this browser's push, even from an earlier session", async ({
  visit,
  site,
  players: [me],
}) => {
  const { pushKey } = await ok(me.get("me/alerts"));
  await ok(me.post("me/push", subscriptionAt(site, "elsewhere")));
  const page = await visitSubscribed({ visit, site, me }, "/account/alerts", pushKey, null);
  await expect(button(page, "Turn off notifications")).toBeEnabled();
  await Promise.all([page.waitForResponse("**/me/push"), page.goto("/account")]);
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("a brand new password");
  await button(page, "Change password").click();
  await expect(page.getByText("Your password is changed")).toBeVisible();
  expect(await endpointsOf(me)).toEqual([expect.stringContaining(`${me.username}-old`)]);
});

test("push is turned on, the service worker shows an alert, and signing out turns it off", async ({
  visit,
  players: [me],
  site,
}) => {
  const subscription = subscriptionAt(site, "new");
  const prepare = pushService(subscription);
  const page = await visit("/account/alerts", {
    ...WITH_WORKER,
    player: me,
    prepare,
    permissions: ["notifications"],
  });
  const browser = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    browser.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [first] }) => first && resolve(first),
    ),
  );
  await browser.send("ServiceWorker.enable");
  await button(page, "Turn on notifications").click();
  await expect(button(page, "Turn off notifications")).toBeEnabled();
  expect((await ok(me.get("me/alerts"))).pushEndpoints).toEqual([subscription.endpoint]);

  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(
    () =>
      (self.registration.showNotification = async (title, { body, data }) =>
        (self.shown = { title, body, ...data })),
  );
  const alert = { title: "Force Up", body: "It is your turn.", path: "/games/x" };
  const { registrationId } = await registered;
  await browser.send("ServiceWorker.deliverPushMessage", {
    origin: site.url,
    registrationId,
    data: JSON.stringify(alert),
  });
  await expect.poll(() => worker.evaluate(() => self.shown)).toEqual(alert);

  await button(page, "Sign out").click();
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
  expect((await ok(me.get("me/alerts"))).pushEndpoints).toEqual([]);
});

test("the manifest has what a browser needs to install the site", async ({ visit }) => {
  const page = await visit("/rules");
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe("standalone");
  for (const { src, sizes } of icons) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
});
