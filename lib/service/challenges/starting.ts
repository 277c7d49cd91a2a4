import type { Rules } from "../../engine/game";
import { asJson, type Queries } from "../../platform/db/client";
import { newId } from "../../platform/db/ids";
import type { Player } from "../accounts/credentials";
import { queueAlerts } from "../alerts/queue";
import type { ServiceAction } from "../api/shapes";
import { startClock } from "../clocks/game-clock";
import { NO_VACATIONS } from "../clocks/pauses";
import { positionOf } from "../play/commit";
import { wakeComputer } from "../play/computer-seat";
import { computerToMove, userIdsOf } from "../store/players";
import { closeChallenge, type StoredChallenge } from "../store/stored-challenge";
import type { Opener } from "./openings";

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
