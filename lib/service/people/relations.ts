import { db, type Queries } from "../../platform/db/client";
import { spend } from "../../platform/limits";
import { invalidField, type Problem } from "../../platform/problem";
import type { Player } from "../accounts/credentials";
import { usernameKey } from "../accounts/names";
import { refusalToReach } from "../accounts/reach";
import { findUser } from "../accounts/users";
import type { PeopleJson, RelationAction } from "../api/people";
import { lockPlayers } from "../challenges/allowances";
import { cancelChallengesOf } from "../store/stored-challenge";

const RECENT_GAMES = 100;
const RECENT_OPPONENTS = 12;

type Pair = { userId: string; otherId: string };

function eitherWay({ userId, otherId }: Pair): Pair[] {
  return [
    { userId, otherId },
    { userId: otherId, otherId: userId },
  ];
}

const ACTIONS: Record<RelationAction, (tx: Queries, pair: Pair) => Promise<Problem | void>> = {
  /** Asks, or accepts if the other has asked. */
  async befriend(tx, pair) {
    const refused = await refusalToReach(tx, pair.userId, [pair.otherId]);
    if (refused) return refused;
    await tx.relation.createMany({ data: { ...pair, kind: "friend" }, skipDuplicates: true });
  },
  /** Also withdraws a request, or declines one. */
  async unfriend(tx, pair) {
    await tx.relation.deleteMany({ where: { kind: "friend", OR: eitherWay(pair) } });
  },
  async block(tx, pair) {
    await ACTIONS.unfriend(tx, pair);
    await tx.relation.createMany({ data: { ...pair, kind: "blocked" }, skipDuplicates: true });
  },
  async unblock(tx, pair) {
    await tx.relation.deleteMany({ where: { ...pair, kind: "blocked" } });
  },
};

export async function changeRelation(
  player: Player,
  { username, action }: { username: string; action: RelationAction },
  now: Date,
): Promise<PeopleJson | Problem> {
  const limited = await spend("relation", player.id, now);
  if (limited) return limited;
  const other = await findUser(username);
  if (!other) return invalidField("username", "no-such-player");
  if (other.id === player.id) return invalidField("username", "relation-to-self");
  const refused = await db().$transaction(async (tx) => {
    await lockPlayers(tx, [player, other]);
    return ACTIONS[action](tx, { userId: player.id, otherId: other.id });
  });
  if (refused) return refused;
  if (action === "block") await cancelChallengesOf(player.id, other.id);
  return peopleOf(player);
}

/** It does not list who has blocked the player. They learn of that only by being refused. */
export async function peopleOf({ id }: Player): Promise<PeopleJson> {
  const name = { select: { username: true } };
  const [own, incoming, opponents] = await Promise.all([
    db().relation.findMany({ where: { userId: id }, include: { other: name } }),
    db().relation.findMany({ where: { otherId: id, kind: "friend" }, include: { user: name } }),
    recentOpponents(id),
  ]);
  const ownOfKind = (kind: "friend" | "blocked"): string[] =>
    own.flatMap((relation) => (relation.kind === kind ? [relation.other.username] : [])).sort();
  const [wanted, blocked] = [ownOfKind("friend"), ownOfKind("blocked")];
  const wanting = incoming.map(({ user }) => user.username).sort();
  const named = [...wanted, ...wanting, ...blocked, ...opponents].map(usernameKey);
  const bots = await db().user.findMany({
    where: { usernameKey: { in: named }, bot: true },
    ...name,
  });
  return {
    ...(bots.length > 0 && { bots: bots.map(({ username }) => username) }),
    friends: wanted.filter((other) => wanting.includes(other)),
    requests: wanting.filter((other) => !wanted.includes(other)),
    asked: wanted.filter((other) => !wanting.includes(other)),
    recent: opponents.filter((other) => !blocked.includes(other)),
    blocked,
  };
}

async function recentOpponents(userId: string): Promise<string[]> {
  const rows = await db().$queryRaw<{ username: string }[]>`
    SELECT u.username
    FROM (SELECT "gameId", "startedAt" FROM "Seat" WHERE "userId" = ${userId}
          ORDER BY "startedAt" DESC LIMIT ${RECENT_GAMES}) mine
    JOIN "Seat" theirs ON theirs."gameId" = mine."gameId" AND theirs."userId" <> ${userId}
    JOIN "User" u ON u.id = theirs."userId" AND u."deletedAt" IS NULL AND u."suspendedAt" IS NULL
    GROUP BY u.id ORDER BY max(mine."startedAt") DESC LIMIT ${RECENT_OPPONENTS}`;
  return rows.map(({ username }) => username);
}
