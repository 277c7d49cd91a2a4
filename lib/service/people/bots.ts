import { db } from "../../platform/db/client";
import type { Player } from "../accounts/credentials";
import { updateGames } from "../store/revision";

export async function becomeBot({ id }: Player): Promise<void> {
  await db().user.update({ where: { id }, data: { bot: true } });
  // The mark is part of each of their games, so whoever holds one must fetch it again.
  await updateGames(db(), { seats: { some: { userId: id, status: "active" } } });
}
