import { randomBytes } from "node:crypto";
import type { ServiceAction } from "../api/shapes";
import { startClock } from "../clocks/game-clock";
import { asJson, db } from "../db/client";
import { Prisma } from "../db/generated/client";
import { commitmentTo } from "../games/dice";
import { insertAlerts } from "../notify/new-alerts";
import { unrateGame } from "../ratings/rate-game";
import { computerToMove, userIdsOf } from "./players";
import { stakesOf } from "./stakes";
import type { LoadedGame } from "./stored-game";
import { readState } from "./views";

/**
 * Takes back a loss on time, and gives the mover a whole turn. The ending revealed the seed, so the
 * game goes on with a new one. False if it cannot go on, or somebody else reopened it first.
 */
export async function reopen(game: LoadedGame, ranOutAt: Date, now: Date): Promise<boolean> {
  const { id, players } = game;
  const readable = readState(game);
  const gone = { id: { in: userIdsOf(players) }, deletedAt: { not: null } };
  if (!readable || (await db().user.count({ where: gone })) > 0) return false;

  const { rules, state } = readable;
  const toMove = rules.toMove(state);
  const timer = rules.timer?.(state);
  const version = game.version + 1;
  const seed = randomBytes(32).toString("hex");
  const earlier = { commitment: game.commitment, seed: game.seed };
  const action: ServiceAction = { type: "reopen", earlier };
  return db().$transaction(async (tx) => {
    const { count } = await tx.game.updateMany({
      where: { id, version: game.version },
      data: {
        ...{ version, turnVersion: version, revision: { increment: 1 }, toMove, movedAt: now },
        ...{ status: "active", outcome: Prisma.DbNull, ranOutAt: null, endedEarly: false },
        ...{ seed, commitment: commitmentTo(seed) },
        ...startClock(game.turnSeconds, players, game.siteNow),
        // A timer keeps what it had left.
        timerAt: timer && new Date(game.siteNow + Math.max(0, timer.at - ranOutAt.getTime())),
        computerDueAt: computerToMove({ players, toMove }) === null ? null : now,
      },
    });
    if (count === 0) return false;
    const steps = asJson([{ action, tips: [] }]);
    await tx.turn.create({ data: { gameId: id, version, steps, at: now } });
    await stakesOf(game.kind)?.takeBackRewards?.(tx, game);
    await unrateGame(tx, game);
    await tx.seat.updateMany({
      where: { gameId: id },
      data: { status: "active", result: null, finishedAt: null },
    });
    // A rematch lives on as a game or a challenge of its own.
    await tx.challenge.updateMany({ where: { rematchOfId: id }, data: { rematchOfId: null } });
    await tx.alert.deleteMany({ where: { subject: id } });
    const userIds = userIdsOf(toMove.map((seat) => players[seat]!));
    await tx.$executeRaw(insertAlerts({ type: "turn", userIds, subject: id, version }, now));
    return true;
  });
}
