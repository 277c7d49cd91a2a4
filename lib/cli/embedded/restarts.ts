import { setTimeout } from "node:timers/promises";
import { log } from "../../platform/log";
import { startEngine, type Engine, type EngineOptions } from "./engine";

export interface RestartingEngine {
  /** Null between a crash and the end of the recovery. */
  current(): Engine | null;
  close(): Promise<void>;
}

const [SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS] = [250, 8000];

/** Starts the engine, and again after each crash, for as long as it takes. */
export async function keepRunning(options: EngineOptions): Promise<RestartingEngine> {
  let engine: Engine | null = await startEngine(options);
  const closing = new AbortController();
  const { signal } = closing;

  async function restart(): Promise<Engine | null> {
    for (let pause = SHORTEST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      await setTimeout(pause, null, { signal }).catch(() => {});
      if (signal.aborted) return null;
      try {
        return await startEngine(options);
      } catch (error) {
        log.error({ err: error }, "The embedded database cannot start yet. Trying again.");
      }
    }
  }

  async function watch(): Promise<void> {
    while (engine && !signal.aborted) {
      const cause = await engine.ended;
      engine = null;
      if (signal.aborted) return;
      log.error(`The embedded database has crashed, and is restarting: ${cause}`);
      engine = await restart();
      if (engine) log.info("The embedded database is running again.");
    }
    await engine?.close();
  }

  const watching = watch();
  return {
    current: () => engine,
    async close() {
      closing.abort();
      await Promise.all([engine?.close(), watching]);
    },
  };
}
