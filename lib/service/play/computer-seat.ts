// Who plays a computer's seat, and when. One process at a time does, under a lease on the game.
import { db } from "../../platform/db/client";
import { Prisma } from "../../platform/db/generated/client";
import { afterResponse } from "../../platform/http/after-response";
import { log } from "../../platform/log";
import { runningFrom, type RunningClock } from "../clocks/running-clock";
import { computerToMove } from "../store/players";
import { gamesWhere, type LoadedGame } from "../store/stored-game";
import { playComputerTurn } from "./computer-turn";
import { countDone } from "./count-done";

export const LEASE_MS = 10_000;
/** A turn can wait long for a thread. Only a process that died or failed should lose its lease. */
export const RENEW_MS = 3000;
/** After this, a sweep takes up no more games; the next one carries on. */
const SWEEP_TIME_MS = 20_000;
const MOST_PER_SWEEP = 200;

/** Lets the computer move once the response has gone. Whatever this misses, a read or the sweep resumes. */
export function wakeComputer(gameId: string): void {
  afterResponse(() => playComputers(gameId, runningFrom(new Date())));
}

/** Plays for as long as a computer is to move, unless another process does. Returns whether it moved. */
export async function playComputers(gameId: string, clock: RunningClock): Promise<boolean> {
  let moved = false;
  let lease: Date | null = null;
  while ((lease = await takeLease(gameId, clock(), lease))) {
    const game = await gameById(gameId, clock());
    const seat = game && computerToMove(game);
    if (!game || seat === null) break;
    const turn = playComputerTurn(game, seat, clock);
    lease = await renewUntil(turn, gameId, lease, clock);
    const after = await turn;
    moved ||= after !== null;
    if (after && !after.computerDueAt) break;
  }
  return moved;
}

/** Keeps a lease for as long as some work takes, and returns it as it then stands. */
async function renewUntil(
  work: Promise<unknown>,
  gameId: string,
  held: Date,
  clock: RunningClock,
): Promise<Date> {
  let lease = Promise.resolve(held);
  const renew = async (before: Date): Promise<Date> => {
    const renewed = await takeLease(gameId, clock(), before).catch((err: unknown) =>
      log.warn({ err, gameId }, "A computer's lease was not renewed."),
    );
    return renewed ?? before;
  };
  const timer = setInterval(() => (lease = lease.then(renew)), RENEW_MS);
  await Promise.allSettled([work]);
  clearInterval(timer);
  return lease;
}

/** Plays the turns that nobody is playing, the longest due first. Returns in how many games. */
export async function resumeComputers(clock: RunningClock): Promise<number> {
  const start = clock();
  const due = await db().game.findMany({
    where: { computerDueAt: { lte: start } },
    orderBy: { computerDueAt: "asc" },
    select: { id: true },
    take: MOST_PER_SWEEP,
  });
  const inTime = (): boolean => clock().getTime() - start.getTime() < SWEEP_TIME_MS;
  return countDone(due, async ({ id }) => inTime() && playComputers(id, clock));
}

/** Takes a free lease or renews the one `held`, and returns its end, which tells it from any other. */
async function takeLease(id: string, now: Date, held: Date | null): Promise<Date | null> {
  const until = new Date(now.getTime() + LEASE_MS);
  const taken = await db().$executeRaw`
    UPDATE "Game" SET "computerDueAt" = ${until}
    WHERE id = ${id} AND ("computerDueAt" <= ${now} OR "computerDueAt" = ${held}::timestamp)`;
  return taken > 0 ? until : null;
}

async function gameById(id: string, now: Date): Promise<LoadedGame | null> {
  for await (const game of gamesWhere(Prisma.sql`g.id = ${id}`, { now })) return game;
  return null;
}
