import type { Player } from "../accounts/credentials";
import type { AcceptRequest } from "../api/challenges";
import type { ServiceAction } from "../api/shapes";
import { asJson, db, type Queries } from "../db/client";
import { newId } from "../db/ids";
import { fairDice } from "../games/dice";
import type { Rules } from "../games/game";
import { rulesOf } from "../games/registry";
import { isProblem, problem, type Problem } from "../problem";
import { checkRoomForGame } from "./allowances";
import { positionOf } from "./commit";
import { chooseSeat } from "./seating";
import {
  closeChallenge,
  findChallenge,
  lockChallenge,
  type StoredChallenge,
} from "./stored-challenge";

/** Seats a player, and starts the game once every seat is filled. A repeat changes nothing. */
export function acceptChallenge(
  player: Player,
  id: string,
  request: AcceptRequest,
  now: Date,
): Promise<{ gameId: string | null } | Problem> {
  return db().$transaction(async (tx) => {
    const challenge = await lockChallenge(tx, id);
    const rules = challenge && rulesOf(challenge.kind);
    if (!challenge || !rules) return problem("not-found");
    const { status, places } = challenge;
    if (status === "declined" || status === "cancelled") return problem("challenge-closed");
    if (challenge.challengerId === player.id) return problem("own-challenge");
    const place =
      places.find(({ userId }) => userId === player.id) ?? places.find(({ userId }) => !userId);
    if (!place) return problem(status === "open" ? "not-invited" : "challenge-taken");
    if (place.accepted) return { gameId: challenge.game?.id ?? null };

    const seated = places.filter(({ accepted }) => accepted);
    const taken = seated.map(({ choice }) => choice);
    const chosen = chooseSeat(rules, request.seat ?? place.choice, taken);
    if (isProblem(chosen)) return chosen;
    const others = seated.map(({ userId, user }) => ({ id: userId!, username: user!.username }));
    const full = await checkRoomForGame(tx, [player, ...others]);
    if (full) return full;

    await tx.place.update({
      where: { challengeId_seat: { challengeId: id, seat: place.seat } },
      data: {
        userId: player.id,
        accepted: true,
        choice: asJson(chosen.choice),
        nonce: request.nonce,
      },
    });
    if (seated.length + 1 < places.length) return { gameId: null };
    return { gameId: await startGame(tx, rules, (await findChallenge(id, tx))!, now) };
  });
}

async function startGame(
  tx: Queries,
  rules: Rules,
  challenge: StoredChallenge,
  now: Date,
): Promise<string> {
  const { kind, settings, seed, commitment, places } = challenge;
  const nonce = places.map((place) => place.nonce).join("");
  const choices = places.map((place) => place.choice);
  const context = { dice: fairDice(seed, nonce), now: now.getTime() };
  const { state, tips } = rules.start(settings, choices, context);
  const { rulesVersion, turn, toMove } = positionOf(rules, state);
  const action: ServiceAction = { type: "start-game" };
  const id = newId();
  await tx.game.create({
    select: { id: true },
    data: {
      ...{ id, kind, rulesVersion, seed, commitment, nonce, turn, toMove },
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
      seats: {
        create: places.map(({ seat, userId, choice }) => ({
          seat,
          userId: userId!,
          choice: asJson(choice),
          status: "active",
          startedAt: now,
        })),
      },
      turns: { create: { version: 1, steps: asJson([{ action, tips }]), at: now } },
    },
  });
  await closeChallenge(tx, challenge, "accepted");
  return id;
}
