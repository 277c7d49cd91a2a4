import { expect, test } from "vitest";
import { changePassword } from "@/lib/service/accounts/password-change";
import { confirmEmail } from "@/lib/service/ownership/email-address";
import { createRecoveryCode, resetPassword } from "@/lib/service/ownership/recovery";
import { issueTicket } from "@/lib/service/ownership/tickets";
import { alertWorld, at, DAY, done, HOUR, makePlayer } from "../kit/alert-world";
import { PASSWORD } from "../kit/api";
import { freshAddress, ticketIn } from "../kit/mocks/letters";
import { race } from "../kit/races";

const world = alertWorld();
const EXPIRED = { problem: "link-expired" };
const attempt = (minutes) => ({ address: "127.0.0.1", now: at(minutes) });
const reset = (proof, minutes) =>
  resetPassword({ ...proof, newPassword: PASSWORD }, attempt(minutes));

async function ticketFor(player, purpose) {
  return ticketIn(await issueTicket(player, purpose, freshAddress(), at(0)));
}

test("a reset link works for an hour", async () => {
  const player = await makePlayer();
  const ticket = await ticketFor(player, "password");
  expect(await reset({ ticket }, HOUR)).toEqual(EXPIRED);
  expect(await reset({ ticket }, HOUR - 1)).toEqual({ username: player.username });
});

test("a confirmation link works for a day, once", async () => {
  const ticket = await ticketFor(await makePlayer(), "email");
  expect(await confirmEmail(ticket, at(DAY))).toEqual(EXPIRED);
  expect(await confirmEmail(ticket, at(DAY - 1))).toBeNull();
  expect(await confirmEmail(ticket, at(DAY - 1))).toEqual(EXPIRED);
});

test("a link serves only its own purpose", async () => {
  const player = await makePlayer();
  expect(await reset({ ticket: await ticketFor(player, "email") }, 1)).toEqual(EXPIRED);
  expect(await confirmEmail(await ticketFor(player, "password"), at(1))).toEqual(EXPIRED);
});

test("a new password ends every link that was asked for under the old one", async () => {
  const player = await makePlayer();
  const [ticket, address] = [await ticketFor(player, "password"), await ticketFor(player, "email")];
  done(await changePassword(player, { newPassword: PASSWORD }, attempt(1)));
  expect(await reset({ ticket }, 2)).toEqual(EXPIRED);
  expect(await confirmEmail(address, at(2))).toEqual(EXPIRED);
});

test.each([
  ["link", "Ticket", async (player) => ({ ticket: await ticketFor(player, "password") })],
  [
    "recovery code",
    "User",
    async (player) => ({
      username: player.username,
      recoveryCode: (await createRecoveryCode(player, undefined, attempt(0))).code,
    }),
  ],
])("of two resets at once with one %s, only one succeeds", async (_, table, proofFor) => {
  const proof = await proofFor(await makePlayer());
  const send = () => reset(proof, 1);
  const answers = await race(world.databaseUrl, table, [send, send]);
  expect(answers.filter(({ problem }) => !problem)).toHaveLength(1);
});
