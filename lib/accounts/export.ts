import { vacationOf } from "../clocks/vacations";
import { wholeDraftsOf } from "../cards/drafts";
import { db } from "../db/client";
import { Prisma } from "../db/generated/client";
import { alertSettingsOf } from "../notify/channels";
import { peopleOf } from "../people/relations";
import { messageJson } from "../play/chat";
import { settleDeadlines } from "../play/deadlines";
import { challengeJson, openChallengesOf } from "../play/stored-challenge";
import { gamesWhere } from "../play/stored-game";
import { recordOf } from "../play/views";
import { progressOf } from "../progress/progress";
import { purchasesOf } from "../progress/shop";
import { ratingsOf } from "../ratings/tables";
import { bestScoreOf } from "../scores/high-scores";
import { listTokens, type Player } from "./credentials";

/** Everything that the site holds on a player, bar secrets, as JSON. It is written a game at a time. */
export async function exportOf(
  player: Player,
  origin: string,
  now: Date,
): Promise<ReadableStream<Uint8Array>> {
  await settleDeadlines(now, player.id);
  const user = await db().user.findUniqueOrThrow({
    where: { id: player.id },
    include: { identities: true },
  });
  const head = JSON.stringify({
    format: "force-up-export",
    formatVersion: 1,
    exportedAt: now,
    username: user.username,
    joinedAt: user.createdAt,
    locale: user.locale,
    identities: user.identities.map(({ provider, subject }) => ({ provider, subject })),
    tokens: await listTokens(player),
    alerts: await alertSettingsOf(player, now),
    vacation: await vacationOf(player, now),
    people: await peopleOf(player),
    ratings: await ratingsOf(player.id, now),
    cityDestroyer: { ...(await progressOf(player.id)), purchases: await purchasesOf(player.id) },
    fallingBlocks: { best: await bestScoreOf(player.id) },
    cardGames: await wholeDraftsOf(player),
    challenges: (await openChallengesOf(player)).map((one) => challengeJson(one, player, origin)),
  });

  async function* parts(): AsyncGenerator<Uint8Array> {
    yield Buffer.from(`${head.slice(0, -1)},"games":[`);
    let comma = "";
    for await (const game of gamesWhere(Prisma.sql`true`, {
      now,
      userId: player.id,
      part: { since: 0 },
    })) {
      const messages = await db().message.findMany({
        where: { gameId: game.id },
        orderBy: { number: "asc" },
      });
      yield Buffer.from(
        comma +
          JSON.stringify({
            ...recordOf(game),
            messages: messages.map((one) => messageJson(game, one)),
          }),
      );
      comma = ",";
    }
    yield Buffer.from("]}");
  }
  const source = parts();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await source.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
}
