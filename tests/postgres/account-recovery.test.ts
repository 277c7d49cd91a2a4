import { beforeEach, expect, test, vi } from "vitest";
import { db } from "@/lib/platform/db/client";
import { changePassword } from "@/lib/service/accounts/password-change";
import { setWebhook, subscribe } from "@/lib/service/alerts/channels";
import { confirmEmail } from "@/lib/service/ownership/email-address";
import {
  createRecoveryCode,
  recoveryCodeOf,
  resetPassword,
} from "@/lib/service/ownership/recovery";
import { issueTicket, mailTicket } from "@/lib/service/ownership/tickets";
import { alertWorld, at, done, makePlayer } from "../kit/alert-world";
import { PASSWORD } from "../kit/api";
import { freshAddress, lettersTo, ticketIn } from "../kit/mocks/letters";
import { pushBrowser } from "../kit/mocks/receiver";
import { race } from "../kit/races";

// Nothing here checks a password, and hashing would be most of the file's time.
vi.mock("@/lib/service/accounts/passwords", () => ({ hashPassword: async () => "a hash" }));

const world = alertWorld();
const attempt = (minutes) => ({ address: "127.0.0.1", now: at(minutes) });
const reset = (proof) => resetPassword({ ...proof, newPassword: PASSWORD }, attempt(9));
const channels = async (field) =>
  (await db().channel.findMany()).map((channel) => channel[field]).sort();
let ann;

beforeEach(async () => {
  ann = await makePlayer();
});

async function addChannels(minutes) {
  const link = await issueTicket(ann, "email", freshAddress(), at(minutes));
  done(await confirmEmail(ticketIn(link), at(minutes)));
  done(await setWebhook(ann, "https://hooks.test/", at(minutes)));
  done(await subscribe(ann, pushBrowser("https://push.test/").subscription, at(minutes)));
}

// A null is a row from before the times were kept.
test.each([
  { added: 1, made: 2, kept: true },
  { added: 2, made: 1, kept: false },
  { added: null, made: null, kept: true },
  { added: null, made: 1, kept: true },
  { added: 1, made: null, kept: false },
])("channels of minute $added, a code of minute $made: kept is $kept", async (times) => {
  await addChannels(times.added ?? 0);
  const { code } = await createRecoveryCode(ann, undefined, attempt(times.made ?? 0));
  if (times.added === null) await db().channel.updateMany({ data: { addedAt: null } });
  if (times.made === null) await db().user.updateMany({ data: { recoveryMadeAt: null } });
  expect(await recoveryCodeOf(ann)).toBe(times.kept ? "current" : "outdated");
  done(await reset({ username: ann.username, recoveryCode: code }));
  expect(await channels("type")).toEqual(times.kept ? ["email", "webhook"] : []);
});

test("a new password ends push in every browser but the one that set it", async () => {
  for (const [name, proof] of Object.entries({ own: ann.proof, other: "other", old: undefined })) {
    const { subscription } = pushBrowser(`https://push.test/${name}`);
    done(await subscribe({ ...ann, proof }, subscription, at(0)));
  }
  done(await setWebhook(ann, "https://hooks.test/", at(0)));
  done(await changePassword(ann, { newPassword: PASSWORD }, attempt(1)));
  expect(await channels("address")).toEqual(["https://hooks.test/", "https://push.test/own"]);
});

test("of two resets at once with two links, one succeeds and the other is told why not", async () => {
  const address = freshAddress();
  for (const minutes of [0, 1]) await mailTicket(ann, "password", address, at(minutes));
  const resets = lettersTo(world.mailbox, address).map(
    ({ text }) =>
      () =>
        reset({ ticket: ticketIn(text) }),
  );
  expect(await race(world.databaseUrl, "Ticket", resets)).toEqual([
    { username: ann.username },
    { problem: "link-expired" },
  ]);
});
