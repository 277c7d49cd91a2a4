import { config } from "../config";
import { log } from "../log";

/** Calls the sweep as a hosted cron service would: now, and then every SWEEP_SECONDS. */
export function startSweeping(origin: string): () => Promise<void> {
  const { cronSecret, sweepSeconds } = config();
  async function call(): Promise<void> {
    const headers = { Authorization: `Bearer ${cronSecret}` };
    const status = await fetch(`${origin}/api/v1/sweep`, { headers }).then(
      async (response) => (await response.text(), response.status),
      () => "no answer",
    );
    if (status !== 200) log.warn(`The sweep failed (${status}).`);
  }
  void call().then(() => process.stdout.isTTY || log.info("The first sweep is over."));
  const timer = setInterval(call, sweepSeconds! * 1000);
  return async () => clearInterval(timer);
}
