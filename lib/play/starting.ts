import type { Player } from "../accounts/credentials";
import type { ServiceAction } from "../api/shapes";
import { startClock } from "../clocks/game-clock";
import { NO_VACATIONS } from "../clocks/pauses";
import { asJson, type Queries } from "../db/client";
import { newId } from "../db/ids";
import type { Rules } from "../games/game";
import { queueAlerts } from "../notify/queue";
import { positionOf } from "./commit";
import { wakeComputer } from "./computer-seat";
import type { Opener } from "./openings";
import { computerToMove, userIdsOf } from "./players";
import { closeChallenge, type StoredChallenge } from "./stored-challenge";

/** Turns a challenge whose seats are all filled into a game. `by` filled the last one. */
export async function startGame(
  tx: Queries,
  open: Opener,
  rules: Rules,
  challenge: StoredChallenge,
  { by, now, siteNow }: { by: Player; now: Date; siteNow: number },
): Promise<string> {
  const { kind, settings, seed, commitment, places, turnSeconds, strict, rated } = challenge;
  const nonce = places.map((place) => place.nonce).join("");
  const choices = places.map((place) => place.choice);
  const { state, tips } = open({ kind, settings, choices, seed, nonce, now: now.getTime() });
  const { rulesVersion, turn, toMove, timerAt } = positionOf(rules, state);
  const action: ServiceAction = { type: "start-game" };
  const id = newId();
  const vacations = places.map(({ user }) => user ?? NO_VACATIONS);
  const computerDue = computerToMove({ players: places, toMove }) !== null;
  await tx.game.create({
    select: { id: true },
    data: {
      ...{
        id,
        kind,
        rulesVersion,
        seed,
        commitment,
        nonce,
        turn,
        toMove,
        turnSeconds,
        strict,
        rated,
      },
      ...startClock(turnSeconds, vacations, siteNow),
      challengeId: challenge.id,
      settings: asJson(settings),
      state: asJson(state),
      version: 1,
      revision: 1,
      status: "active",
      turnOpen: false,
      drawOffers: [],
      startedAt: now,
      movedAt: now,
      computerDueAt: computerDue ? now : null,
      timerAt: timerAt && new Date(timerAt.getTime() + siteNow - now.getTime()),
      seats: {
        create: places.map(({ seat, userId, computer, choice }) => ({
          seat,
          userId,
          computer,
          choice: asJson(choice),
          status: "active",
          solo: places.length === 1,
          startedAt: now,
        })),
      },
      turns: { create: { version: 1, steps: asJson([{ action, tips }]), at: now } },
    },
  });
  await closeChallenge(tx, challenge, "accepted");
  const userIds = userIdsOf(toMove.map((seat) => places[seat]!)).filter(
    (userId) => userId !== by.id,
  );
  await queueAlerts(tx, { type: "turn", userIds, subject: id, version: 1 }, now);
  if (computerDue) wakeComputer(id);
  return id;
}
