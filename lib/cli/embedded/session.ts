// PGlite has one session. As in a transaction pooler, connections queue for it, and each keeps it
// until its transaction is over.
import type { Engine } from "./engine";
import { blamingDisk } from "./full-disk";
import { queryMessage, SYNC } from "./protocol";

export interface Lease {
  run(messages: Buffer): Promise<Buffer>;
  /** Hands the session on. No transaction may be open. */
  release(): void;
  /** For a connection that has gone: rolls back what it left open, and hands the session on. */
  abandon(): Promise<void>;
}

/** Waits for the session. Fails while the database is restarting. */
export type LeaseSession = () => Promise<Lease>;

/** PGlite cannot cancel a statement. One that nobody waits for gets this long, and then a restart. */
const ABANDONED_MS = 30_000;

/** After an error PostgreSQL skips every message up to a Sync, which without an error would commit. */
const ROLL_BACK = Buffer.concat([queryMessage("ROLLBACK"), SYNC, queryMessage("ROLLBACK")]);

export function shareSession(
  currentEngine: () => Engine | null,
  diskIsFull: () => boolean,
): LeaseSession {
  let queue = Promise.resolve();
  const readOnly = new WeakMap<Engine, boolean>();

  async function begin(release: () => void): Promise<Lease> {
    const engine = currentEngine();
    if (!engine) throw new Error("The embedded database is restarting.");
    const full = diskIsFull();
    if (full !== (readOnly.get(engine) ?? false)) {
      await engine.run(queryMessage(`SET default_transaction_read_only = ${full}`));
      readOnly.set(engine, full);
    }
    let running: Promise<unknown> = Promise.resolve();
    return {
      async run(messages) {
        const answer = await (running = engine.run(messages));
        return full ? blamingDisk(answer) : answer;
      },
      release,
      async abandon() {
        const deadline = setTimeout(engine.kill, ABANDONED_MS, "a statement did not end").unref();
        // An engine that has crashed has no transaction left.
        await running.then(() => engine.run(ROLL_BACK)).catch(() => {});
        clearTimeout(deadline);
        release();
      },
    };
  }

  return () =>
    new Promise((resolve, reject) => {
      queue = queue
        .then(() => new Promise<void>((release, fail) => void begin(release).then(resolve, fail)))
        .catch(reject);
    });
}
