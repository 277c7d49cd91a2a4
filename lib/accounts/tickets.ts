import { randomBytes } from "node:crypto";
import { db, type Queries } from "../db/client";
import type { Ticket, TicketPurpose } from "../db/generated/client";
import { translatorFor } from "../i18n/translate";
import { linkTo } from "../notify/compose";
import { sendEmail } from "../notify/email";
import { proofOf, type Player } from "./credentials";
import { languageOf } from "./language";

const HOUR_MS = 60 * 60 * 1000;
const PURPOSES = {
  email: { lifetime: 24 * HOUR_MS, page: "/confirm-email" },
  password: { lifetime: HOUR_MS, page: "/reset-password" },
};

/** Makes a one-time link, in place of the player's earlier one for that purpose, and returns its path. */
export async function issueTicket(
  { id: userId }: Player,
  purpose: TicketPurpose,
  email: string | null,
  now: Date,
): Promise<string> {
  const secret = randomBytes(24).toString("hex");
  const { lifetime, page } = PURPOSES[purpose];
  const ticket = { hash: proofOf(secret), email, expiresAt: new Date(now.getTime() + lifetime) };
  await db().ticket.deleteMany({ where: { userId, purpose } });
  await db().ticket.create({ data: { ...ticket, userId, purpose } });
  return `${page}?ticket=${secret}`;
}

export async function mailTicket(
  player: Player,
  purpose: TicketPurpose,
  address: string,
  now: Date,
): Promise<void> {
  const url = linkTo(await issueTicket(player, purpose, address, now));
  const locale = await languageOf(player.id);
  const t = translatorFor(locale);
  const text = t(`emails.${purpose}.text`, { name: player.username });
  await sendEmail(address, {
    locale,
    subject: t(`emails.${purpose}.subject`),
    items: [{ text, label: t(`emails.${purpose}.label`), url }],
    footer: t(`emails.${purpose}.footer`),
  });
}

/** Looks without using it up, which is all that opening a link may do: mail scanners open links too. */
export function findTicket(
  secret: string,
  purpose: TicketPurpose,
  now: Date,
  queries: Queries = db(),
): Promise<(Ticket & { user: { username: string } }) | null> {
  return queries.ticket.findFirst({
    where: { hash: proofOf(secret), purpose, expiresAt: { gt: now } },
    include: { user: { select: { username: true } } },
  });
}

export async function spendTicket(
  tx: Queries,
  secret: string,
  purpose: TicketPurpose,
  now: Date,
): Promise<Ticket | null> {
  const ticket = await findTicket(secret, purpose, now, tx);
  return ticket && (await tx.ticket.deleteMany({ where: { hash: ticket.hash } })).count > 0
    ? ticket
    : null;
}
