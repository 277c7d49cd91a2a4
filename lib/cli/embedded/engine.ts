// PGlite works synchronously. On a thread of its own it holds up no request that can do without it,
// and it can be ended whatever it is doing.
import { Worker } from "node:worker_threads";
import { ConfigError } from "../../platform/config";
import type { OpenOptions } from "./pglite";
import type { Order, Report } from "./thread";

export interface EngineOptions extends OpenOptions {
  /** The bundle of thread.ts. */
  program: URL;
}

export interface Engine {
  /** Answers messages of PostgreSQL's protocol. One call at a time. */
  run(messages: Uint8Array): Promise<Buffer>;
  /** Settles, with the cause, when the thread has ended. */
  ended: Promise<string>;
  /** Loses nothing that was committed: the next start recovers it from the WAL. */
  kill(cause: string): void;
  close(): Promise<void>;
}

const CLOSING_MS = 5000;

export async function startEngine({ program, ...options }: EngineOptions): Promise<Engine> {
  const thread = new Worker(program, { workerData: options });
  let cause: string | undefined;
  let running = true;
  let waiting: { resolve(answer: Buffer): void; reject(error: Error): void } | undefined;

  const failure = (): Error =>
    new ConfigError(`The embedded database in ${options.folder} has stopped: ${cause}`);
  const answer = (): Promise<Buffer> =>
    new Promise((resolve, reject) =>
      running ? (waiting = { resolve, reject }) : reject(failure()),
    );
  const send = (order: Order): void => thread.postMessage(order);

  thread.on("error", (error) => (cause ??= error.message));
  thread.on("message", (report: Report) => {
    if ("crash" in report) cause ??= report.crash;
    else waiting?.resolve(Buffer.from(report.buffer, report.byteOffset, report.length));
  });
  const ended = new Promise<string>((resolve) => {
    thread.on("exit", () => {
      running = false;
      resolve((cause ??= "it was closed"));
      waiting?.reject(failure());
    });
  });
  function kill(why: string): void {
    cause ??= why;
    void thread.terminate();
  }

  await answer();
  return {
    run: (messages) => (send(messages), answer()),
    ended,
    kill,
    async close() {
      send(null);
      const deadline = setTimeout(kill, CLOSING_MS, "it did not close in time");
      await ended;
      clearTimeout(deadline);
    },
  };
}
