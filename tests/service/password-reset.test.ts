import { afterAll, beforeAll, beforeEach, expect, inject, test } from "vitest";
import { client, freshName, newPlayer, ok, PASSWORD } from "../kit/api";
import { signedIn } from "../kit/cookie-client";
import { addEmail, freshAddress, lettersTo, ticketIn } from "../kit/mocks/letters";
import { startMailbox } from "../kit/mocks/mailbox";
import { eventually } from "../kit/mocks/receiver";
import { expectProblem } from "../kit/problems";
import { CHEAP_HASHES, startSite } from "../kit/site";

const newPassword = "a wholly new password";
let mailbox, site, nobody, player;

beforeAll(async () => {
  mailbox = await startMailbox();
  site = await startSite({ env: { ...CHEAP_HASHES, SMTP_URL: mailbox.url } });
  nobody = client(site.url);
});
beforeEach(async () => {
  player = await newPlayer(site.url);
});
afterAll(async () => {
  await site.remove();
  await mailbox.stop();
});

const reset = (proof) => nobody.post("password-resets/complete", { newPassword, ...proof });
const signIn = (password) => nobody.post("tokens", { username: player.username, password });
const newCode = async () =>
  (await ok(player.post("me/recovery-code", { currentPassword: PASSWORD }))).code;

async function ticketBy(who, address) {
  await ok(nobody.post("password-resets", { who }));
  await eventually(() => lettersTo(mailbox, address)).toHaveLength(1);
  return ticketIn(lettersTo(mailbox, address)[0].text);
}

test("an emailed link sets the password once, and ends every session and token", async () => {
  const address = await addEmail(player, mailbox);
  const browser = await signedIn(site.url, player.username);
  const ticket = await ticketBy(` ${address.toUpperCase()} `, address);
  expect(await ok(reset({ ticket }))).toEqual({ username: player.username });
  expectProblem(await reset({ ticket, newPassword: PASSWORD }), 400, "link-expired");
  for (const old of [player, browser]) expectProblem(await old.get("me"), 401, "not-signed-in");
  expectProblem(await signIn(PASSWORD), 401, "wrong-credentials");
  expect((await signIn(newPassword)).status).toBe(201);
});

test("asking for a link tells nothing of who is known", async () => {
  const address = await addEmail(player, mailbox);
  for (const who of [player.username, address, freshName(), freshAddress(), ""]) {
    expect(await nobody.post("password-resets", { who })).toMatchObject({
      status: 202,
      text: "{}",
    });
  }
});

test.each([
  ["changes", () => addEmail(player, mailbox)],
  ["is removed", () => ok(player.delete("me/email"))],
])("the link in a mailbox dies when the address %s", async (_, change) => {
  const ticket = await ticketBy(player.username, await addEmail(player, mailbox));
  await change();
  expectProblem(await reset({ ticket }), 400, "link-expired");
});

test("a recovery code works once, whatever its case and dashes, and ends tokens", async () => {
  const { username } = player;
  const code = await newCode();
  await ok(reset({ username, recoveryCode: ` ${code.toLowerCase().replaceAll("-", "")} ` }));
  expectProblem(await reset({ username, recoveryCode: code }), 400, "wrong-recovery-code");
  expectProblem(await player.get("me"), 401, "not-signed-in");
  expect((await signIn(newPassword)).status).toBe(201);
});

test("only the latest code works, and only for its own account", async () => {
  const [old, latest] = [await newCode(), await newCode()];
  const other = await newPlayer(site.url);
  for (const [username, recoveryCode] of [
    [player.username, old],
    [other.username, latest],
    [other.username, "-"],
    [freshName(), latest],
    ["\0", "\0"],
  ]) {
    expectProblem(await reset({ username, recoveryCode }), 400, "wrong-recovery-code");
  }
  await ok(reset({ username: player.username, recoveryCode: latest }));
});

test.each(["link", "code"])("bad input gets a problem, and does not use up the %s", async (way) => {
  const code = { username: player.username, recoveryCode: await newCode() };
  const ticket = await ticketBy(player.username, await addEmail(player, mailbox));
  for (const [body, field] of [
    [{ ticket, newPassword: "short" }, "newPassword"],
    [{ ...code, newPassword: "short" }, "newPassword"],
    [{ ...code, ticket }, "ticket"],
    [{ username: player.username }, "ticket"],
    [{ ticket: { not: "" } }, "ticket"],
  ]) {
    expectProblem(await reset(body), 400, "invalid-request", field);
  }
  expectProblem(await nobody.post("password-resets", { who: "\0" }), 400, "invalid-request", "who");
  expectProblem(await player.post("me/recovery-code"), 403, "wrong-password");
  await ok(reset(way === "link" ? { ticket } : code));
});

test.each([
  ["a link", true],
  ["the code", false],
])(
  "a reset by %s shuts every way back in that an intruder could have set up",
  async (_, byLink) => {
    const code = { username: player.username, recoveryCode: await newCode() };
    const address = await addEmail(player, mailbox);
    await ok(reset(byLink ? { ticket: await ticketBy(address, address) } : code));
    expectProblem(await reset(code), 400, "wrong-recovery-code");
    const owner = client(site.url, {
      Authorization: `Bearer ${(await ok(signIn(newPassword))).token}`,
    });
    expect((await ok(owner.get("me/alerts"))).email?.address).toBe(byLink ? address : undefined);
  },
);

test("a change of password cancels the recovery code", async () => {
  const code = { username: player.username, recoveryCode: await newCode() };
  await ok(player.post("me/password", { currentPassword: PASSWORD, newPassword }));
  expectProblem(await reset(code), 400, "wrong-recovery-code");
});

test("a site without SMTP_URL says that it has no email", async () => {
  const resident = await newPlayer(inject("siteUrl"));
  expect((await ok(resident.get("me/alerts"))).emailAvailable).toBe(false);
  expectProblem(await resident.post("password-resets", { who: "anyone" }), 409, "feature-off");
  const email = { address: freshAddress(), currentPassword: PASSWORD };
  expectProblem(await resident.post("me/email", email), 409, "feature-off");
});

test("a link and a code can be used with a pasted name", async () => {
  const pasted = ` ${site.url}/u/${player.username}?from=${"x".repeat(300)}\n`;
  await ticketBy(pasted, await addEmail(player, mailbox));
  await ok(reset({ username: pasted, recoveryCode: await newCode() }));
});

test("an unconfirmed address can be removed, and the confirmed one stays", async () => {
  const [address, mistyped] = [await addEmail(player, mailbox), freshAddress()];
  await ok(player.post("me/email", { address: mistyped, currentPassword: PASSWORD }));
  await ok(player.delete("me/email/unconfirmed"));
  const settings = await ok(player.get("me/alerts"));
  expect(settings).toMatchObject({ email: { address }, unconfirmedEmail: null });
  const ticket = ticketIn(lettersTo(mailbox, mistyped)[0].text);
  expectProblem(await nobody.post("email-confirmations", { ticket }), 400, "link-expired");
});

test("a confirmed address signs in, and finds its player for nobody else", async () => {
  const { username } = player;
  const address = await addEmail(player, mailbox, `Mixed.Case+${freshAddress()}`);
  for (const typed of [address.toLowerCase(), ` <${address.toUpperCase()}> `, `mailto:${address}`])
    expect(await ok((await signedIn(site.url, typed)).get("me"))).toEqual({ username });
  await ok(nobody.post("tokens", { username: address, password: PASSWORD }));
  expectProblem(await nobody.get(`users/${encodeURIComponent(address)}`), 404, "not-found");

  const pending = freshAddress();
  await ok(player.post("me/email", { address: pending, currentPassword: PASSWORD }));
  const answer = await nobody.post("tokens", { username: pending, password: PASSWORD });
  expectProblem(answer, 401, "wrong-credentials");
});

test("where accounts share an address the password picks one, or the answer says why not", async () => {
  const address = await addEmail(player, mailbox);
  const twin = await newPlayer(site.url);
  await addEmail(twin, mailbox, address);
  const byEmail = (password) => nobody.post("tokens", { username: address, password });
  expectProblem(await byEmail("a guess"), 401, "wrong-credentials");
  expectProblem(await byEmail(PASSWORD), 409, "email-shared");
  await ok(twin.post("me/password", { currentPassword: PASSWORD, newPassword }));
  const { token } = await ok(byEmail(newPassword));
  const me = await ok(nobody.get("me", { Authorization: `Bearer ${token}` }));
  expect(me.username).toBe(twin.username);
});
