import type { SweepReport } from "./api/clocks";
import { markSweep } from "./clocks/site-time";
import { deliverAlerts } from "./notify/deliver";
import { queueReminders, settleDeadlines } from "./play/deadlines";

/** All the work that no request asks for. Each step is conditional, so sweeps may overlap. */
export async function sweep(now: Date): Promise<SweepReport> {
  await markSweep(now);
  const forfeited = await settleDeadlines(now);
  const reminded = await queueReminders(now);
  return { forfeited, reminded, ...(await deliverAlerts(now)) };
}
