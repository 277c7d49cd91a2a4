import { db } from "../../../platform/db/client";
import { newId } from "../../../platform/db/ids";
import { problemsOf, type Problem } from "../../../platform/problem";
import type { Player } from "../../../service/accounts/credentials";
import { KIND } from "../rules/names";
import { PRICES } from "../rules/shop";
import type { ProgressJson, PurchaseRequest } from "./endpoints";
import { progressOf, STOCK_COLUMNS, storedProgress } from "./progress";

const shopProblem = problemsOf(KIND, { "owned-already": 409, "not-enough-points": 409 });

/** One transaction. Sent again under its request id, it buys nothing more. */
export async function buy(
  { id: userId }: Player,
  { item, requestId = newId() }: PurchaseRequest,
  now: Date,
): Promise<ProgressJson | Problem> {
  const refused = await db().$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM "CityProgress" WHERE "userId" = ${userId} FOR NO KEY UPDATE`;
    if ((await tx.purchase.count({ where: { userId, requestId } })) > 0) return null;
    const { points, plague } = await storedProgress(tx, userId);
    const price = PRICES[item];
    if (item === "plague" && plague) return shopProblem("owned-already");
    const ware = item === "plague" ? { plague: true } : { [STOCK_COLUMNS[item]]: { increment: 1 } };
    // A first row can appear after the lock found none, so the write has its own conditions.
    const { count } = await tx.cityProgress.updateMany({
      where: { userId, points: { gte: price }, ...(item === "plague" && { plague: false }) },
      data: { points: { decrement: price }, ...ware },
    });
    if (count === 0) return shopProblem("not-enough-points", { values: { price, points } });
    await tx.purchase.create({ data: { userId, requestId, item, price, at: now } });
    return null;
  });
  return refused ?? progressOf(userId);
}

export function purchasesOf(userId: string): Promise<{ item: string; price: number; at: Date }[]> {
  return db().purchase.findMany({
    where: { userId },
    select: { item: true, price: true, at: true },
    orderBy: { at: "asc" },
  });
}
