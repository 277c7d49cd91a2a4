import type { PasswordReset } from "../api/ownership";
import { config } from "../config";
import { db, type Queries } from "../db/client";
import { newId } from "../db/ids";
import { afterResponse } from "../http/after-response";
import { spend } from "../limits";
import { problem, type Problem } from "../problem";
import { proofOf, type Caller, type Player } from "./credentials";
import { hashPassword } from "./passwords";
import { mailTicket, spendTicket } from "./tickets";
import { confirmOwner, findUser, type Attempt } from "./users";

const MOST_ACCOUNTS_PER_ADDRESS = 5;

/** Forgives what copying by hand does: case, spaces, dashes, and letters that look like digits. */
function hashOfCode(typed: string): string {
  return proofOf(
    typed.toLowerCase().replace(/[\s-]/g, "").replace(/o/g, "0").replace(/[il]/g, "1"),
  );
}

export async function hasRecoveryCode({ id }: Player): Promise<boolean> {
  return (await db().user.count({ where: { id, recoveryHash: { not: null } } })) > 0;
}

/** Replaces any earlier code. */
export async function createRecoveryCode(
  caller: Caller,
  currentPassword: string | undefined,
  attempt: Attempt,
): Promise<{ code: string } | Problem> {
  const refused = await confirmOwner(caller, currentPassword, attempt);
  if (refused) return refused;
  const code = newId().toUpperCase().match(/.{5}/g)!.join("-");
  await db().user.update({ where: { id: caller.id }, data: { recoveryHash: hashOfCode(code) } });
  return { code };
}

/** The answer is the same, and as quick, whether or not the name or address is known. */
export async function requestReset(
  who: string,
  { address, now }: Attempt,
): Promise<Problem | null> {
  if (!config().email) return problem("feature-off");
  const limited = await spend("reset-from-address", address, now);
  if (limited) return limited;
  afterResponse(() => mailResetLinks(who.trim(), now));
  return null;
}

async function mailResetLinks(who: string, now: Date): Promise<void> {
  const named = await findUser(who);
  const mailboxes = await db().$queryRaw<(Player & { address: string })[]>`
    SELECT u.id, u.username, c.address
    FROM "Channel" c JOIN "User" u ON u.id = c."userId"
    WHERE c.type = 'email' AND (u.id = ${named?.id ?? null} OR lower(c.address) = lower(${who}))
    LIMIT ${MOST_ACCOUNTS_PER_ADDRESS}`;
  for (const { address, ...player } of mailboxes) {
    if (!(await spend("email-for-player", player.id, now)))
      await mailTicket(player, "password", address, now);
  }
}

/**
 * Whoever had the account before may not be its owner, so all that they could have set up ends:
 * sessions, tokens, the recovery code, and every channel but the mailbox that this reset came from.
 */
export async function resetPassword(
  reset: PasswordReset,
  { address, now }: Attempt,
): Promise<{ username: string } | Problem> {
  const limited = await spend("reset-from-address", address, now);
  if (limited) return limited;
  const named = reset.username === undefined ? null : await findUser(reset.username);
  const passwordHash = await hashPassword(reset.newPassword);
  return db().$transaction(async (tx) => {
    const { ticket, recoveryCode = "" } = reset;
    const spent = ticket === undefined ? null : await spendTicket(tx, ticket, "password", now);
    const userId =
      ticket === undefined ? named && (await spendCode(tx, named.id, recoveryCode)) : spent?.userId;
    if (!userId) return problem(ticket === undefined ? "wrong-recovery-code" : "link-expired");
    await tx.credential.deleteMany({ where: { userId } });
    await tx.ticket.deleteMany({ where: { userId } });
    await tx.channel.deleteMany({
      where: { userId, ...(spent?.email && { type: { not: "email" } }) },
    });
    const data = { passwordHash, recoveryHash: null };
    return tx.user.update({ where: { id: userId }, data, select: { username: true } });
  });
}

async function spendCode(tx: Queries, id: string, code: string): Promise<string | null> {
  const { count } = await tx.user.updateMany({
    where: { id, recoveryHash: hashOfCode(code) },
    data: { recoveryHash: null },
  });
  return count > 0 ? id : null;
}
