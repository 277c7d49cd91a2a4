import pg from "pg";
import { noteAnswer, noteFailure } from "./availability";
import { isLostConnection, isOutage } from "./outage";
import { silenceError, SilenceWatch } from "./silence";

export const WAIT_MS = 10_000;
/** A query that never ends must not hold a connection for ever. */
const QUERY_MS = 30_000;
/** Vercel's advice. Hosts and networks drop idle connections, and do not always say so. */
const IDLE_MS = 5000;
/** For a process that is never frozen. A new connection has to prepare its statements again. */
export const LONG_IDLE_MS = 60_000;

/** How the address of the embedded database ends. */
export const EMBEDDED_MARK = "&application_name=embedded";

const READ = /^[\s(]*(SELECT|WITH)\b/i;
const WRITE = /\b(INSERT|UPDATE|DELETE|MERGE)\b/i;

/** pg's pool, made to outlive lost connections and to fail soon when the server is silent. */
export class Pool extends pg.Pool {
  readonly #lent = new Set<pg.PoolClient>();
  readonly #idleSince = new Map<pg.PoolClient, number>();
  readonly #waiting = new Set<(error: Error) => void>();
  readonly #silence: SilenceWatch | null;

  constructor(databaseUrl: string, size: number, idleMs = IDLE_MS) {
    super({
      connectionString: databaseUrl,
      max: size,
      connectionTimeoutMillis: WAIT_MS,
      query_timeout: QUERY_MS,
      idleTimeoutMillis: idleMs,
    });
    const watched = {
      databaseUrl,
      isWaiting: () => this.#lent.size + this.#waiting.size > 0,
      giveUp: () => this.#giveUp(),
    };
    // The embedded database runs one statement at a time, so a probe would only queue behind a slow one.
    this.#silence = databaseUrl.endsWith(EMBEDDED_MARK) ? null : new SilenceWatch(watched);
    // A lost connection fails its query, and is replaced. Unheard, it would end the process.
    const ignore = (): void => {};
    this.on("error", ignore);
    this.on("connect", (connection) => connection.on("error", ignore));
    this.on("remove", (connection) => this.#idleSince.delete(connection));
    this.on("release", (error, connection) => this.#takeBack(connection, error));
  }

  /** Unlike pg's, it takes no callback. */
  override async connect(): Promise<pg.PoolClient> {
    try {
      if (this.#silence?.silent) await this.#silence.secondChance();
      this.#silence?.watch();
      for (;;) {
        const connection = await this.#nextFree();
        const idleMs = Date.now() - (this.#idleSince.get(connection) ?? Infinity);
        this.#idleSince.delete(connection);
        if (idleMs <= this.options.idleTimeoutMillis!) {
          this.#lent.add(connection);
          return connection;
        }
        // Its timer stood still while the instance was frozen, or another was lost meanwhile.
        connection.release(true);
      }
    } catch (error) {
      noteFailure(error);
      throw error;
    }
  }

  /** Prisma's way in for everything outside a transaction. Unlike pg's, it takes no callback. */
  override query = ((query: string | pg.QueryConfig, values?: unknown[]) => {
    const text = typeof query === "string" ? query : query.text;
    const kind = READ.test(text) && !WRITE.test(text) ? "read" : "write";
    return this.lend(kind, (connection) => connection.query(query, values));
  }) as pg.Pool["query"];

  /**
   * Runs `work` on a connection. If that turns out to be lost, a read is tried once more on a new
   * one. A write never is, since it may have happened.
   */
  async lend<Result>(
    kind: "read" | "write" | "retry",
    work: (connection: pg.PoolClient) => Promise<Result>,
  ): Promise<Result> {
    const connection = await this.connect();
    try {
      const result = await work(connection);
      connection.release();
      return result;
    } catch (error) {
      // It may still be busy, or broken, so nobody gets it again.
      connection.release(true);
      if (isLostConnection(error)) {
        // Whatever ended this one has most likely ended the idle ones too.
        for (const idle of this.#idleSince.keys()) this.#idleSince.set(idle, -Infinity);
        if (kind === "read" && !this.#silence?.silent) return this.lend("retry", work);
      }
      if (isOutage(error)) noteFailure(error);
      throw error;
    }
  }

  #nextFree(): Promise<pg.PoolClient> {
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      super.connect((error, connection) => {
        const isWanted = this.#waiting.delete(reject);
        if (!connection) reject(error);
        else if (isWanted) resolve(connection);
        else connection.release(true);
      });
    });
  }

  #takeBack(connection: pg.PoolClient, error: unknown): void {
    this.#lent.delete(connection);
    if (error) return;
    // Prisma gives a transaction's connection back without a word, even a lost one.
    if (connection.connection.stream.destroyed)
      return noteFailure(new Error("A transaction was cut off."));
    // Prisma gives a connection back even if its ROLLBACK timed out unsent. The next write on it would
    // join that transaction, and be acknowledged but never committed. pg drops one that is ending.
    if (connection.getTransactionStatus() !== "I") return void connection.end();
    this.#idleSince.set(connection, Date.now());
    this.#silence?.heard();
    noteAnswer();
  }

  #giveUp(): void {
    noteFailure(silenceError());
    for (const reject of this.#waiting) reject(silenceError());
    this.#waiting.clear();
    for (const { connection } of [...this.#lent, ...this.#idleSince.keys()])
      connection.stream.destroy();
  }
}
