import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { runAdmin } from "../kit/admin";
import { client, freshName, newPlayer, ok, PASSWORD } from "../kit/api";
import { cookieClient, SESSION_COOKIE, signedIn } from "../kit/cookie-client";
import { addEmail, freshAddress, lettersTo, ticketIn } from "../kit/mocks/letters";
import { startMailbox } from "../kit/mocks/mailbox";
import { eventually } from "../kit/mocks/receiver";
import { expectProblem } from "../kit/problems";
import { CHEAP_HASHES, startSite } from "../kit/site";

const PASS_COOKIE = "known-browser";
const newPassword = "a wholly new password";
let mailbox, site, owner;
let networks = 0;

beforeAll(async () => {
  mailbox = await startMailbox();
  site = await startSite({
    env: { ...CHEAP_HASHES, RATE_LIMITS: "on", TRUST_PROXY: "on", SMTP_URL: mailbox.url },
  });
});
beforeEach(async () => {
  owner = await newPlayer(site.url);
});
afterAll(async () => {
  await site.remove();
  await mailbox.stop();
});

const freshNetwork = () => `2001:db8:0:${++networks}::`;
const from = (address = freshNetwork()) => ({ "X-Forwarded-For": address });
const stranger = (headers = from()) => client(site.url, headers);
const times = (count, send) => Promise.all(Array.from({ length: count }, (_, n) => send(n)));
const countOf = (answers, status) => answers.filter((answer) => answer.status === status).length;
const getToken = (caller, username, password = PASSWORD) =>
  caller.post("tokens", { username, password });
const guess = (caller, username) => getToken(caller, username, "a guess");
const expectLimited = async (pending) => expectProblem(await pending, 429, "rate-limited");
const expectSignIn = async (browser, username, password) => {
  expect((await browser.signIn(username, password)).status).toBe(302);
  expect(await ok(browser.get("me"))).toEqual({ username });
};

/** Uses up a name's guesses at the address `home`, and then at all addresses. */
async function besiege(username, home) {
  await times(10, () => guess(stranger(home), username));
  expect(countOf(await times(91, () => guess(stranger(), username)), 401)).toBe(90);
  await expectLimited(getToken(stranger(), username));
}

describe("guessing at passwords", () => {
  test("a script that retries a stale password stops nobody else at its address", async () => {
    const [script, neighbour] = [stranger(), await newPlayer(site.url)];
    expect(countOf(await times(205, () => guess(script, owner.username)), 401)).toBe(10);
    await ok(getToken(script, neighbour.username));
    await ok(getToken(stranger(), owner.username));
  });

  test("all of an IPv6 /64 shares ten guesses", async () => {
    const network = freshNetwork();
    const answers = await times(12, (n) => guess(stranger(from(network + n)), owner.username));
    expect(countOf(answers, 401)).toBe(10);
  });

  test("it keeps out no browser that has signed in before, and no other gets past", async () => {
    const { username } = owner;
    const [home, other] = [from(), await newPlayer(site.url)];
    const [shared, older, ended] = await times(3, () => signedIn(site.url, username, home));
    await shared.signOut();
    await expectSignIn(shared, other.username);
    await shared.signOut();
    // These two are as the release before passes left them.
    for (const browser of [older, ended]) browser.cookies.delete(PASS_COOKIE);
    await older.signOut();
    const session = ended.cookies.get(SESSION_COOKIE);
    await ended.signOut();
    ended.cookies.set(SESSION_COOKIE, session).delete(PASS_COOKIE);
    const [foreign, spoilt] = [await signedIn(site.url, other.username), cookieClient(site.url)];
    spoilt.cookies.set(PASS_COOKIE, older.cookies.get(PASS_COOKIE).replace(/^./, "_"));

    await besiege(username, home);
    for (const browser of [foreign, spoilt]) await expectLimited(browser.signIn(username));
    for (const browser of [shared, older, ended]) await expectSignIn(browser, username);
    await ok(owner.post("me/recovery-code", { currentPassword: PASSWORD }));
  });

  test("a known browser and a token each have ten guesses of their own", async () => {
    const browser = await signedIn(site.url, owner.username);
    expect(countOf(await times(12, () => guess(browser, owner.username)), 401)).toBe(10);
    const wrong = { currentPassword: "a guess" };
    expect(countOf(await times(12, () => owner.post("me/recovery-code", wrong)), 403)).toBe(10);
    await ok(getToken(stranger(), owner.username));
  });

  test("the counts do not show whose an email address is, or that it has an account", async () => {
    const [address, home] = [freshAddress(), from()];
    await addEmail(owner, mailbox, address);
    await times(10, () => guess(stranger(home), owner.username));
    for (const typed of [address, freshAddress()]) {
      expect(countOf(await times(11, () => guess(stranger(home), typed)), 401)).toBe(10);
      expect((await guess(stranger(home), typed.replace("@", "\u00ad@"))).status).toBe(429);
      expect((await guess(stranger(home), typed.replace(".", "．"))).status).toBe(401);
    }
  });

  test("any number of tokens share a hundred guesses", async () => {
    const tokens = await times(11, () => ok(owner.post("me/tokens")));
    const answers = [];
    for (const { token } of tokens) {
      const script = stranger({ Authorization: `Bearer ${token}` });
      answers.push(...(await times(10, () => script.post("me/recovery-code"))));
    }
    expect(countOf(answers, 403)).toBe(100);
  });

  test.each(["a recovery code", "the operator's link"])("%s clears the counts", async (way) => {
    const { username } = owner;
    const { code } = await ok(owner.post("me/recovery-code", { currentPassword: PASSWORD }));
    const home = from();
    await besiege(username, home);
    const proof =
      way === "a recovery code"
        ? { username, recoveryCode: code }
        : { ticket: ticketIn((await runAdmin(site, "reset-password", `@${username}`)).output) };
    const browser = cookieClient(site.url, home);
    await ok(browser.post("password-resets/complete", { ...proof, newPassword }));
    await ok(getToken(stranger(home), username, newPassword));
    expect(browser.cookies.has(PASS_COOKIE)).toBe(true);
  });

  test("a name and a link to it share one count", async () => {
    const names = [owner.username, `/u/${owner.username}`, `@${owner.username.toUpperCase()}`];
    const guesser = stranger();
    expect(countOf(await times(12, (n) => guess(guesser, names[n % 3])), 401)).toBe(10);
  });
});

test("a script that signs up under a taken name does not stop its neighbours", async () => {
  const script = stranger();
  const signUp = (username) => script.post("users", { username, password: PASSWORD });
  expect(countOf(await times(61, () => signUp(owner.username)), 409)).toBe(61);
  await ok(signUp(freshName()));
});

describe("emails with links", () => {
  const askForLink = (caller, who) => caller.post("password-resets", { who });
  const askToConfirm = (player, address, headers) =>
    player.post("me/email", { address, currentPassword: PASSWORD }, headers);

  test("a sixth request says that nothing was sent, whether or not the account exists", async () => {
    for (const who of [await addEmail(owner, mailbox), freshAddress(), freshName()]) {
      await times(5, () => ok(askForLink(stranger(), who)));
      expectProblem(await askForLink(stranger(), who), 429, "too-many-links");
    }
  });

  test("a stranger's requests neither use up nor cancel the owner's links", async () => {
    const { username } = owner;
    const address = await addEmail(owner, mailbox);
    const letters = () => lettersTo(mailbox, address);
    const browser = await signedIn(site.url, username);
    await ok(askForLink(browser, username));
    await eventually(letters).toHaveLength(1);
    await times(6, () => askForLink(stranger(), username));
    await ok(askForLink(browser, username));
    await eventually(letters).toHaveLength(7);
    await ok(askToConfirm(owner, freshAddress()));

    const ticket = ticketIn(letters()[0].text);
    await ok(stranger().post("password-resets/complete", { ticket, newPassword }));
    await ok(askForLink(stranger(), username));
    await eventually(letters).toHaveLength(8);
  });

  test("a stranger cannot use up the confirmations of someone's address", async () => {
    const [address, other, away] = [freshAddress(), await newPlayer(site.url), from()];
    await times(5, () => ok(askToConfirm(other, address, away)));
    await ok(askToConfirm(owner, address, from()));
  });

  test("while the mail server is down everyone is told so, and nothing is counted or lost", async () => {
    const [address, next] = [await addEmail(owner, mailbox), freshAddress()];
    const caller = stranger();
    await ok(askToConfirm(owner, next, caller.headers));
    await mailbox.stop();
    const answers = [];
    for (let round = 0; round < 6; round++) {
      answers.push(await askForLink(caller, address), await askForLink(caller, freshName()));
      answers.push(await askToConfirm(owner, freshAddress(), caller.headers));
    }
    await mailbox.start();
    for (const answer of answers) expectProblem(answer, 503, "mail-away");
    expect((await ok(owner.get("me/alerts"))).unconfirmedEmail).toBe(next);
    await ok(askToConfirm(owner, next, caller.headers));
    await ok(askForLink(caller, address));
    await eventually(() => lettersTo(mailbox, address)).toHaveLength(1);
  });
});
