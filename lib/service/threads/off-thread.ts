// Keeps long work off the thread that answers requests.
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Problem } from "../../platform/problem";
import { FairQueue } from "../../platform/threads/fair-queue";
import { ThreadPool } from "../../platform/threads/pool";
import { doJob, type JobName, type Order, type Result } from "./jobs";

/** A player has one thread at most, so with two, one player keeps nobody waiting. */
const THREADS = Math.min(Math.max(availableParallelism() - 1, 2), 4);
/** More than a player can have games. */
const ROOM = 600;
const PATIENCE = { answerMs: 30_000, idleMs: 60_000 };

interface Threads {
  queue: FairQueue;
  pool: ThreadPool;
}

// Next loads this module once for pages and once for route handlers, which must share the threads.
// In development it loads it again after an edit, and new threads then run the new rules.
const shared = (process.env.NODE_ENV === "production" ? globalThis : {}) as {
  forceUpThreads?: Threads;
};

function threads(): Threads {
  return (shared.forceUpThreads ??= {
    queue: new FairQueue(THREADS, ROOM),
    // Next finds the thread's code by this very expression, bundles it, and traces it for hosts.
    pool: new ThreadPool(() => new Worker(new URL("./worker.ts", import.meta.url)), PATIENCE),
  });
}

/** Why a player may not ask for more long work until some of theirs is done. */
export function refuseMoreWork(userId: string): Problem | null {
  return threads().queue.refusalFor(userId);
}

/** Does a job when its owner's turn comes. The owner is the player whose doing it is. */
export async function offThread<Name extends JobName>(
  owner: string,
  name: Name,
  order: Order<Name>,
): Promise<Result<Name>> {
  // Code that Next has not built, such as an operator's command, has no requests to make way for.
  if (!process.env.NEXT_RUNTIME) return doJob({ name, order, portion: 1 });
  const { queue, pool } = threads();
  return queue.run(owner, (portion) => pool.ask({ name, order, portion }) as Promise<Result<Name>>);
}
