// A process that lives on between requests tells the database so every few seconds. A stop, a kill
// and a spell without the database then all leave the same silence, which is credited to the clocks.
import { config, configFault } from "../config";
import { isOutage } from "../db/outage";
import { log } from "../log";
import { HEARTBEAT_MS, markAlive } from "./outages";

// Next starts it and the launcher stops it, each from its own copy of this module.
const shared = globalThis as { forceUpHeartbeat?: NodeJS.Timeout };

export function startHeartbeat(): void {
  if (configFault() || !config().heartbeat) return;
  let isBeating = false;
  shared.forceUpHeartbeat ??= setInterval(async () => {
    if (isBeating) return;
    isBeating = true;
    await markAlive(new Date()).catch((err: unknown) => {
      // The pool has logged an outage already.
      if (!isOutage(err)) log.error({ err }, "The heartbeat failed.");
    });
    isBeating = false;
  }, HEARTBEAT_MS).unref();
}

export function stopHeartbeat(): void {
  clearInterval(shared.forceUpHeartbeat);
}
