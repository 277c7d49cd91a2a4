import { afterAll, beforeAll, expect, test } from "vitest";
import { freshName, newPlayer, ok, PASSWORD } from "../kit/api";
import { freshAddress, lettersTo } from "../kit/mocks/letters";
import { startMailbox } from "../kit/mocks/mailbox";
import { startReceiver } from "../kit/mocks/receiver";
import { expectProblem } from "../kit/problems";
import { CHEAP_HASHES, startSite } from "../kit/site";

let mailbox, receiver, site, ann;

beforeAll(async () => {
  [mailbox, receiver] = await Promise.all([startMailbox(), startReceiver()]);
  const env = { SMTP_URL: mailbox.url, RATE_LIMITS: "on", ALLOW_PRIVATE_URLS: "on" };
  site = await startSite({ env: { ...CHEAP_HASHES, ...env } });
  ann = await newPlayer(site.url);
});
afterAll(async () => {
  await site.remove();
  await Promise.all([mailbox.stop(), receiver.stop()]);
});

async function expectLimit(most, send, status = 200) {
  for (let sent = 0; sent < most; sent++) expect((await send()).status).toBe(status);
  expectProblem(await send(), 429, "rate-limited");
}

test("neither one player nor several can flood a mailbox", async () => {
  const address = freshAddress();
  const ask = (player, to) => player.post("me/email", { address: to, currentPassword: PASSWORD });
  await expectLimit(5, () => ask(ann, address));
  expectProblem(await ask(ann, freshAddress()), 429, "rate-limited");
  const bob = await newPlayer(site.url);
  expectProblem(await ask(bob, address.toUpperCase()), 429, "rate-limited");
  expect(lettersTo(mailbox, address)).toHaveLength(5);
  await ok(ask(bob, freshAddress()));
});

test("requests for links from one address are limited", () =>
  expectLimit(20, () => ann.post("password-resets", { who: freshName() }), 202));

test("guesses at a recovery code are limited, and stop no other player's", async () => {
  const guess = (username) =>
    ann.post("password-resets/complete", { username, recoveryCode: "x", newPassword: PASSWORD });
  await expectLimit(10, () => guess(ann.username), 400);
  expectProblem(await guess(freshName()), 400, "wrong-recovery-code");
});

test("exports are limited", () => expectLimit(5, () => ann.get("me/export")));

test("new channels are limited", () =>
  expectLimit(30, () => ann.post("me/webhook", { url: receiver.url })));
