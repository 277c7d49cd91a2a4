import { db } from "../../platform/db/client";
import type { Player } from "../accounts/credentials";
import { cancelChallengesOf } from "../store/stored-challenge";

/** Signs a player out everywhere and keeps them out. Their games stay, and their clocks run. */
export async function suspend({ id }: Player, now: Date): Promise<void> {
  await db().$transaction([
    db().user.update({ where: { id }, data: { suspendedAt: now } }),
    db().credential.deleteMany({ where: { userId: id } }),
  ]);
  await cancelChallengesOf(id);
}

export async function reinstate({ id }: Player): Promise<void> {
  await db().user.update({ where: { id }, data: { suspendedAt: null } });
}
