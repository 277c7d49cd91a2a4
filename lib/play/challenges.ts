import { randomBytes } from "node:crypto";
import type { Player } from "../accounts/credentials";
import { findUser } from "../accounts/users";
import type { ChallengeRequest } from "../api/challenges";
import { asJson, db } from "../db/client";
import { newId } from "../db/ids";
import { commitmentTo } from "../games/dice";
import { rulesOf } from "../games/registry";
import { spend } from "../limits";
import { queueAlerts } from "../notify/queue";
import { isBlocked } from "../people/blocks";
import { invalidField, isProblem, problem, type Problem } from "../problem";
import { validate } from "../validate";
import { checkRoomForChallenge } from "./allowances";
import { chooseSeat } from "./seating";
import {
  announceRematch,
  closeChallenge,
  findChallenge,
  lockChallenge,
  type StoredChallenge,
} from "./stored-challenge";

/** A challenge that has been checked. Its first place is the challenger's. */
export interface Terms {
  kind: string;
  settings: unknown;
  places: { userId: string | null; choice?: unknown }[];
  turnSeconds: number | null;
  strict: boolean;
  rated: boolean;
  listed?: boolean;
  rematchOfId?: string;
}

export async function createChallenge(
  challenger: Player,
  request: ChallengeRequest,
  now: Date,
): Promise<StoredChallenge | Problem> {
  const { kind, opponents, clock, rated, listed } = request;
  if (rated && !clock?.strict) return invalidField("rated", "rated-needs-strict");
  if (listed && !opponents.includes(null)) return invalidField("listed", "listed-needs-link");
  const rules = rulesOf(kind)!;
  const settings = validate(rules.schemas.settings, request.settings ?? {}, {
    at: ["settings"],
    kind,
  });
  if (isProblem(settings)) return settings;
  const { min, max } = rules.seatCount(settings);
  if (opponents.length < min - 1 || opponents.length > max - 1) {
    return invalidField("opponents", "opponent-count", { min: min - 1, max: max - 1 });
  }
  const seated = chooseSeat(rules, request.seat, []);
  if (isProblem(seated)) return seated;

  const places: Terms["places"] = [{ userId: challenger.id, ...seated }];
  for (const [index, name] of opponents.entries()) {
    const field = `opponents.${index}`;
    const user = name === null ? null : await findUser(name);
    if (name !== null && !user) return invalidField(field, "no-such-player");
    if (user?.id === challenger.id) return invalidField(field, "opponent-is-you");
    if (user && places.some((place) => place.userId === user.id)) {
      return invalidField(field, "opponent-twice");
    }
    places.push({ userId: user?.id ?? null });
  }
  const timing = { turnSeconds: clock?.turnSeconds ?? null, strict: clock?.strict ?? false };
  // Only a rematch can find itself already made.
  return (await openChallenge(
    challenger,
    { kind, settings, places, rated, listed, ...timing },
    now,
  ))!;
}

/** Null if it is a rematch that someone has offered already. */
export async function openChallenge(
  challenger: Player,
  { settings, places, ...terms }: Terms,
  now: Date,
): Promise<StoredChallenge | Problem | null> {
  const limited = await spend("challenge", challenger.id, now);
  if (limited) return limited;
  const invited = places.slice(1).flatMap(({ userId }) => userId ?? []);
  if (await isBlocked(db(), challenger.id, invited)) return problem("blocked");
  const id = newId();
  const seed = randomBytes(32).toString("hex");
  return db().$transaction(async (tx) => {
    const full = await checkRoomForChallenge(tx, challenger);
    if (full) return full;
    const { count } = await tx.challenge.createMany({
      data: {
        id,
        ...terms,
        settings: asJson(settings),
        seed,
        commitment: commitmentTo(seed),
        status: "open",
        challengerId: challenger.id,
        createdAt: now,
      },
      skipDuplicates: true,
    });
    if (count === 0) return null;
    await tx.place.createMany({
      data: places.map(({ userId, choice }, seat) => ({
        challengeId: id,
        seat,
        userId,
        choice: asJson(choice),
        accepted: seat === 0,
        open: true,
        nonce: "",
      })),
    });
    if (terms.rematchOfId) await announceRematch(tx, terms.rematchOfId);
    await queueAlerts(tx, { type: "challenge", userIds: invited, subject: id, version: 0 }, now);
    return findChallenge(id, tx);
  });
}

/** The challenger may cancel, and a player who was named may decline. Doing so twice is harmless. */
export function callOffChallenge(
  player: Player,
  id: string,
  status: "cancelled" | "declined",
): Promise<StoredChallenge | Problem> {
  return db().$transaction(async (tx) => {
    const challenge = await lockChallenge(tx, id);
    if (!challenge) return problem("not-found");
    const seat = challenge.places.find((place) => place.userId === player.id)?.seat;
    if (status === "cancelled" && seat !== 0) return problem("not-challenger");
    if (status === "declined" && seat === 0) return problem("own-challenge");
    if (seat === undefined) return problem("not-invited");
    if (challenge.status === "accepted") return problem("challenge-taken");
    if (challenge.status !== "open") return challenge;
    await closeChallenge(tx, challenge, status);
    return { ...challenge, status };
  });
}
