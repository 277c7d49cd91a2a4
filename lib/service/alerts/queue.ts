import { setTimeout } from "node:timers/promises";
import { config } from "../../platform/config";
import { db, type Queries } from "../../platform/db/client";
import { afterResponse } from "../../platform/http/after-response";
import { deliverAlerts } from "./deliver";
import { insertAlerts, isSweptOften, SHORT_EMAIL_DELAY_MS, type NewAlerts } from "./new-alerts";

export async function queueAlerts(tx: Queries, alerts: NewAlerts, now: Date): Promise<void> {
  if (alerts.userIds.length > 0 && (await tx.$executeRaw(insertAlerts(alerts, now))) > 0)
    deliverSoon();
}

/** Sends what is due once the response has gone. Whatever this misses, the sweep sends. */
export function deliverSoon(): void {
  afterResponse(() => deliverAlerts(new Date()));
  if (config().email && !isSweptOften()) afterResponse(deliverDelayed);
}

/** With no sweep to count on, the request that queued a turn's email stays to send it. */
async function deliverDelayed(): Promise<void> {
  const now = Date.now();
  const last = await db().alert.findFirst({
    where: { dueAt: { gt: new Date(now), lte: new Date(now + SHORT_EMAIL_DELAY_MS) } },
    orderBy: { dueAt: "desc" },
  });
  if (!last) return;
  await setTimeout(last.dueAt.getTime() - now);
  // A timer may fire a little early by the wall clock.
  await deliverAlerts(new Date(Math.max(Date.now(), last.dueAt.getTime())));
}
