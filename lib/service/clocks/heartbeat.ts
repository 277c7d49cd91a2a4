// A process that lives on between requests tells the database so every few seconds. A stop, a kill
// and a spell without the database then all leave the same silence, which is credited to the clocks.
import { config, configFault } from "../../platform/config";
import { isOutage } from "../../platform/db/outage";
import { log } from "../../platform/log";
import { HEARTBEAT_MS, markAlive } from "./outages";

// Next starts it and the launcher stops it, each from its own copy of this module.
const shared = globalThis as { forceUpHeartbeat?: NodeJS.Timeout; forceUpBeat?: Promise<void> };

export function startHeartbeat(): void {
  if (configFault() || !config().heartbeat) return;
  shared.forceUpHeartbeat ??= setInterval(() => {
    shared.forceUpBeat ??= beat().finally(() => (shared.forceUpBeat = undefined));
  }, HEARTBEAT_MS).unref();
}

async function beat(): Promise<void> {
  await markAlive(new Date()).catch((err: unknown) => {
    // The pool has logged an outage already.
    if (!isOutage(err)) log.error({ err }, "The heartbeat failed.");
  });
}

/** Settles once any beat that is under way has ended. */
export async function stopHeartbeat(): Promise<void> {
  clearInterval(shared.forceUpHeartbeat);
  await shared.forceUpBeat;
}
