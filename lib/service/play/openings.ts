// A game starts inside a transaction, which must not wait for rules that take long: it holds locks,
// and on the embedded database the only connection.
import { rulesOf } from "../../games/registry";
import { db, type Queries } from "../../platform/db/client";
import { JOBS, type Order, type Result } from "../threads/jobs";
import { offThread } from "../threads/off-thread";

/** Gives a game's first state, and the tips that led to it. */
export type Opener = (order: Order<"start">) => Result<"start">;

class OpeningNeeded extends Error {
  constructor(readonly order: Order<"start">) {
    super("The opening is not worked out yet.");
  }
}

/**
 * A transaction in which a game may start. If its opening may take long, the transaction is rolled
 * back, and runs again once another thread has worked the opening out.
 */
export async function startingTransaction<Answer>(
  userId: string,
  run: (tx: Queries, open: Opener) => Promise<Answer>,
): Promise<Answer> {
  const openings = new Map<string, Result<"start">>();
  const open: Opener = (order) => {
    if (!rulesOf(order.kind)!.mayTakeLong?.([])) return JOBS.start(order);
    const opening = openings.get(JSON.stringify(order));
    if (!opening) throw new OpeningNeeded(order);
    return opening;
  };
  for (;;) {
    try {
      return await db().$transaction((tx) => run(tx, open));
    } catch (error) {
      if (!(error instanceof OpeningNeeded)) throw error;
      openings.set(JSON.stringify(error.order), await offThread(userId, "start", error.order));
    }
  }
}
