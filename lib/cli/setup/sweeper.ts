import { config } from "../../platform/config";
import { log } from "../../platform/log";

/** Has the site at this address sweep. Returns its answer's status. */
export function callSweep(origin: string): Promise<number | "no answer"> {
  const headers = { Authorization: `Bearer ${config().cronSecret}` };
  return fetch(`${origin}/api/v1/sweep`, { headers }).then(
    async (response) => (await response.text(), response.status),
    () => "no answer",
  );
}

/** Calls the sweep as a hosted cron service would: now, and then every SWEEP_SECONDS. */
export function startSweeping(origin: string): () => Promise<void> {
  async function call(): Promise<void> {
    const status = await callSweep(origin);
    if (status !== 200) log.warn(`The sweep failed (${status}).`);
  }
  void call().then(() => process.stdout.isTTY || log.info("The first sweep is over."));
  const timer = setInterval(call, config().sweepSeconds! * 1000);
  return async () => clearInterval(timer);
}
