// A process that lives on between requests tells the database so every few seconds. A stop, a kill
// and a spell without the database then all leave the same silence, which is credited to the clocks.
import { config, configFault } from "../config";
import { log } from "../log";
import { HEARTBEAT_MS, markAlive } from "./outages";

// Next starts it and the launcher stops it, each from its own copy of this module.
const shared = globalThis as { forceUpHeartbeat?: NodeJS.Timeout };

export function startHeartbeat(): void {
  if (configFault() || !config().heartbeat) return;
  let isBeating = false;
  let isFailing = false;
  shared.forceUpHeartbeat ??= setInterval(async () => {
    if (isBeating) return;
    isBeating = true;
    try {
      await markAlive(new Date());
      if (isFailing) log.info("The database takes writes again.");
      isFailing = false;
    } catch (err) {
      if (!isFailing)
        log.warn({ err }, "The heartbeat failed. Clocks stand still until it is back.");
      isFailing = true;
    }
    isBeating = false;
  }, HEARTBEAT_MS).unref();
}

export function stopHeartbeat(): void {
  clearInterval(shared.forceUpHeartbeat);
}
