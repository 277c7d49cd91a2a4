import { randomInt } from "node:crypto";
import { db } from "../db/client";
import type { Player } from "./credentials";
import { usernameLike } from "./names";
import { insertUser } from "./users";

export interface ForeignAccount {
  provider: string;
  subject: string;
  name: string;
}

/**
 * The player behind a provider's account, made on their first visit. A name or an email address
 * never links it to an existing player: anyone can claim those at some provider.
 */
export async function playerOf(account: ForeignAccount, now: Date): Promise<Player> {
  const { provider, subject, name } = account;
  const known = await db().identity.findUnique({
    where: { provider_subject: { provider, subject } },
    select: { user: { select: { id: true, username: true } } },
  });
  if (known) return known.user;

  return db().$transaction(async (tx) => {
    let player = await insertUser(tx, usernameLike(name, ""), null, now);
    while (!player) {
      player = await insertUser(tx, usernameLike(name, `-${randomInt(1000, 10_000)}`), null, now);
    }
    await tx.identity.create({ data: { provider, subject, userId: player.id } });
    return player;
  });
}
