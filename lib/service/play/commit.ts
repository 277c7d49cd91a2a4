import type { Outcome, Rules } from "../../engine/game";
import { db } from "../../platform/db/client";
import { Prisma } from "../../platform/db/generated/client";
import { utcDate, writeRows } from "../../platform/db/prepared";
import { wake } from "../../platform/http/holding";
import { insertAlerts, type NewAlerts } from "../alerts/new-alerts";
import { deliverSoon } from "../alerts/queue";
import type { ServiceAction } from "../api/shapes";
import { startClock, STOPPED_CLOCK } from "../clocks/game-clock";
import type { Change, Position } from "../store/change";
import { computerToMove, userIdsOf } from "../store/players";
import { UPDATE_GAME } from "../store/revision";
import type { LoadedGame } from "../store/stored-game";
import { readState } from "../store/views";
import { GAMES } from "../store/watches";
import { LISTENERS } from "./listeners";

type Ending = Pick<Change, "seat" | "ranOutAt"> & { action: ServiceAction; outcome: Outcome };

type Written = Pick<LoadedGame, "revision" | "drawOffers" | "endedEarly"> & {
  dueAt: string | null;
  alerted: boolean;
};

export function positionOf(rules: Rules, state: unknown): Position {
  const timer = rules.timer?.(state);
  return {
    state,
    timerAt: timer ? new Date(timer.at) : null,
    rulesVersion: rules.version,
    turn: rules.turn(state),
    toMove: rules.toMove(state),
    outcome: rules.outcome(state),
  };
}

/** Rolls back a change that a listener has refused. */
class Refused extends Error {}

/** Stores a change. Returns the game as it then stands, or null if another request came first. */
export async function commit(
  game: LoadedGame,
  change: Change,
  now: Date,
): Promise<LoadedGame | null> {
  const after = await store(game, change, now);
  if (after) wake(GAMES, game.id);
  return after;
}

function store(game: LoadedGame, change: Change, now: Date): Promise<LoadedGame | null> {
  const listeners = LISTENERS.filter((listener) => listener.hears(game, change));
  // An ordinary turn is one statement, and needs no transaction around it.
  if (listeners.length === 0) return write(writeRows, game, change, now);
  return db()
    .$transaction(async (tx) => {
      let after = await write((statement) => tx.$queryRaw(statement), game, change, now);
      if (!after) return null;
      for (const listener of listeners) {
        after = await listener.follow(tx, { before: game, after, change, now });
        if (!after) throw new Refused();
      }
      return after;
    })
    .catch((error: unknown) => (error instanceof Refused ? null : Promise.reject(error)));
}

/** Ends a game without its rules, so that it works even when the state will not load. */
export function finish(
  game: LoadedGame,
  { action, outcome, ...change }: Ending,
  now: Date,
): Promise<LoadedGame | null> {
  // The log will say that a running timer was postponed, so the last state must agree.
  const timed = game.timerAt && readState(game);
  const { state, rulesVersion } = timed ? positionOf(timed.rules, timed.state) : game;
  const position = { state, rulesVersion, turn: game.turn, toMove: [], outcome, timerAt: null };
  const steps = [{ action, tips: [] }];
  return commit(game, { ...change, position, steps, sameRevision: true }, now);
}

/** One statement, and so one transaction, writes the game, its log, its seats and its alerts. */
async function write(
  run: (statement: Prisma.Sql) => Promise<Written[]>,
  game: LoadedGame,
  change: Change,
  now: Date,
): Promise<LoadedGame | null> {
  const { seat, position, steps } = change;
  const { outcome, toMove, turn } = position;
  const version = game.version + steps.length;
  const status = outcome ? "finished" : "active";
  const turnOpen = turn === game.turn && toMove.length === 1 && toMove[0] === seat;
  // A request in mid-turn brings no new mover, and so leaves the clock alone.
  const newMovers = toMove.filter((mover) => turn !== game.turn || !game.toMove.includes(mover));
  const clock = outcome
    ? STOPPED_CLOCK
    : newMovers.length > 0 && startClock(game.turnSeconds, game.players, game.siteNow);
  const told = (outcome ? [...game.players.keys()] : newMovers).filter(
    (other) => other !== seat || change.unattended,
  );
  const userIds = change.quiet ? [] : userIdsOf(told.map((other) => game.players[other]!));
  const computerDue = computerToMove({ players: game.players, toMove }) !== null;
  const timerAt = position.timerAt && new Date(position.timerAt.getTime() - game.downtime);
  const postponed = (game.timerAt && readState(game)?.postponed) || null;
  const alerts: NewAlerts = {
    type: outcome ? "result" : "turn",
    userIds,
    subject: game.id,
    version,
  };

  const [written] = await run(Prisma.sql`
    WITH changed AS (
      ${UPDATE_GAME},
        version = ${version}, status = ${status}::text::"GameStatus",
        state = ${JSON.stringify(position.state)}::jsonb, "rulesVersion" = ${position.rulesVersion},
        turn = ${turn}, "toMove" = ${toMove}::int[], "turnOpen" = ${turnOpen},
        outcome = ${jsonOrNull(outcome)}::jsonb, "movedAt" = ${now},
        "timerAt" = ${timerAt}::timestamp,
        ${outcome ? endingColumns(game, change) : Prisma.empty}
        ${
          clock
            ? Prisma.sql`"turnVersion" = ${version}, deadline = ${clock.deadline}::float8,
                "remindAt" = ${clock.remindAt}::float8, "pauseBases" = ${clock.pauseBases}::float8[],`
            : Prisma.empty
        }
        -- While a computer stays to move, any lease on the game stands.
        "computerDueAt" = CASE WHEN ${computerDue} THEN coalesce("computerDueAt", ${now}) END,
        -- Playing on declines an offer of a draw, and keeps one's own.
        "drawOffers" = CASE WHEN ${!outcome} AND ${seat}::int = ANY("drawOffers")
                            THEN "drawOffers" ELSE '{}' END
      WHERE id = ${game.id} AND version = ${game.version}
        ${change.sameRevision ? Prisma.sql`AND revision = ${game.revision}` : Prisma.empty}
      RETURNING id, revision, "drawOffers", "endedEarly", "computerDueAt"
    ), logged AS (
      INSERT INTO "Turn" ("gameId", version, seat, "requestId", steps, refused, postponed, at)
      SELECT id, ${version}, ${seat}::int, ${change.requestId ?? null},
             ${JSON.stringify(steps)}::jsonb, ${jsonOrNull(change.refused)}::jsonb,
             ${postponed}::float8, ${now}
      FROM changed
    ), alerted AS (
      ${insertAlerts(alerts, now, Prisma.sql`EXISTS (SELECT FROM changed)`)}
    ) ${outcome ? closeSeats(outcome, now) : Prisma.empty}
    SELECT revision, "drawOffers", "endedEarly", to_json("computerDueAt") AS "dueAt",
           EXISTS (SELECT FROM alerted) AS alerted
    FROM changed`);

  if (!written) return null;
  const { alerted, dueAt, ...rest } = written;
  const columns = { ...rest, timerAt, computerDueAt: dueAt === null ? null : utcDate(dueAt) };
  if (alerted) deliverSoon();
  return { ...game, ...position, ...columns, ...clock, version, status, turnOpen, movedAt: now };
}

function jsonOrNull(value: unknown): string | null {
  return value === null || value === undefined ? null : JSON.stringify(value);
}

/** A person takes part by a request of their own, so not by resigning or by a timer's move. */
function endingColumns(game: LoadedGame, { seat, requestId, ranOutAt }: Change): Prisma.Sql {
  // The statement cannot see the row that it is adding to the log.
  const playingNow = requestId ? seat : null;
  return Prisma.sql`"ranOutAt" = ${ranOutAt ?? null}::timestamp, "endedEarly" = EXISTS (
    SELECT FROM "Seat" s
    WHERE s."gameId" = ${game.id} AND s.computer IS NULL AND s.seat IS DISTINCT FROM ${playingNow}::int
      AND NOT EXISTS (
        SELECT FROM "Turn" t
        WHERE t."gameId" = s."gameId" AND t.seat = s.seat AND t."requestId" IS NOT NULL)),`;
}

function closeSeats({ winners }: Outcome, now: Date): Prisma.Sql {
  return Prisma.sql`, closed AS (
    UPDATE "Seat" SET status = 'finished', "finishedAt" = ${now},
      result = CASE WHEN solo THEN NULL
                    WHEN ${winners.length === 0} THEN 'drawn'
                    WHEN seat = ANY(${winners}::int[]) THEN 'won'
                    ELSE 'lost' END::"SeatResult"
    WHERE "gameId" IN (SELECT id FROM changed)
  )`;
}

/**
 * Runs a read and a conditional write until the write holds. `attempt` returns null when another
 * request got in between; since that one made progress, this always ends.
 */
export async function untilCommitted<Result>(
  attempt: () => Promise<Result | null>,
): Promise<Result> {
  for (;;) {
    const result = await attempt();
    if (result !== null) return result;
  }
}
