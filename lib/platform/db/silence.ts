// A server that has gone silent looks like a slow query. A probe on a new connection tells them apart.
import { setTimeout } from "node:timers/promises";
import pg from "pg";
import { isOutage } from "./outage";

/** Time is counted in ticks, so that a stalled or frozen process does not blame the database. */
const TICK_MS = 250;
const TICKS_BEFORE_PROBE = 8;
/** With those above, enough for a hosted database to wake up. */
const TICKS_FOR_PROBE = 12;
/** How long new work waits for a server that is known to be silent. */
const SECOND_CHANCE_MS = 500;
const TOO_MANY_CONNECTIONS = "53300";

export function silenceError(): Error {
  return new Error("Cannot reach database server: it does not answer.");
}

interface Watched {
  databaseUrl: string;
  isWaiting(): boolean;
  /** Fails everything that waits. */
  giveUp(): void;
}

/** Notices within five seconds that a server is silent. While answers come, it sends nothing. */
export class SilenceWatch {
  #silent = false;
  #answers = 0;
  #watching = false;
  #probing: Promise<void> | undefined;

  constructor(private readonly watched: Watched) {}

  get silent(): boolean {
    return this.#silent;
  }

  heard(): void {
    this.#answers++;
    this.#silent = false;
  }

  /** Call it whenever work begins. */
  watch(): void {
    if (this.#watching) return;
    this.#watching = true;
    void this.#watchWhileWaiting();
  }

  /** Throws soon unless the server is back. */
  async secondChance(): Promise<void> {
    await Promise.race([this.#probe(), setTimeout(SECOND_CHANCE_MS)]);
    if (this.#silent) throw silenceError();
  }

  async #watchWhileWaiting(): Promise<void> {
    let quietTicks = 0;
    do {
      const before = this.#answers;
      await tick();
      quietTicks = this.#answers === before ? quietTicks + 1 : 0;
      if (quietTicks >= TICKS_BEFORE_PROBE && this.watched.isWaiting()) {
        await this.#probe();
        quietTicks = 0;
      }
    } while (this.watched.isWaiting());
    this.#watching = false;
  }

  #probe(): Promise<void> {
    const before = this.#answers;
    return (this.#probing ??= answersInTime(this.watched.databaseUrl).then((answered) => {
      this.#probing = undefined;
      if (answered || this.#answers > before) return this.heard();
      this.#silent = true;
      this.watched.giveUp();
    }));
  }
}

function tick(): Promise<void> {
  return setTimeout(TICK_MS, undefined, { ref: false });
}

async function answersInTime(databaseUrl: string): Promise<boolean> {
  const client = new pg.Client({ connectionString: databaseUrl });
  client.on("error", () => {});
  let answered: boolean | undefined;
  // A pooler greets its clients even when the server behind it is gone, so it takes a query.
  const asked = client
    .connect()
    .then(() => client.query("SELECT 1"))
    .then(
      () => (answered = true),
      (error: pg.DatabaseError) =>
        (answered = error.code === TOO_MANY_CONNECTIONS || !isOutage(error)),
    );
  for (let ticks = 0; ticks < TICKS_FOR_PROBE && answered === undefined; ticks++)
    await Promise.race([asked, tick()]);
  if (answered) void client.end();
  else client.connection.stream.destroy();
  return answered ?? false;
}
