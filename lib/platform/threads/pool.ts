import { once } from "node:events";
import type { Worker } from "node:worker_threads";

/** What a thread answers to each message. */
export type Answer = { result: unknown } | { error: unknown };

export interface Patience {
  /** A thread that takes longer over one message is ended. */
  answerMs: number;
  /** A thread that has had nothing to do for this long is ended, which frees its memory. */
  idleMs: number;
}

/** Threads that each answer one message at a time. It starts as many as are asked at once. */
export class ThreadPool {
  /** With the timer that will end each. */
  private readonly idle = new Map<Worker, NodeJS.Timeout>();

  constructor(
    private readonly startThread: () => Worker,
    private readonly patience: Patience,
  ) {}

  /** Fails if the thread does. The next message then gets another thread. */
  async ask(message: unknown): Promise<unknown> {
    // The latest, so that spare ones stay idle and go.
    const thread = [...this.idle.keys()].at(-1) ?? this.newThread();
    this.wake(thread);
    const answer = await this.answerOf(thread, message).catch((error: unknown) => {
      void thread.terminate();
      throw error;
    });
    this.rest(thread);
    if ("error" in answer) throw answer.error;
    return answer.result;
  }

  private newThread(): Worker {
    const thread = this.startThread();
    // Unheard, an error would end the process. Whoever waits for an answer hears of it too.
    const forget = (): void => this.wake(thread);
    return thread.on("error", forget).on("exit", forget);
  }

  private wake(thread: Worker): void {
    clearTimeout(this.idle.get(thread));
    this.idle.delete(thread);
    thread.ref();
  }

  private rest(thread: Worker): void {
    const retire = (): void => {
      this.idle.delete(thread);
      void thread.terminate();
    };
    this.idle.set(thread, setTimeout(retire, this.patience.idleMs).unref());
    thread.unref();
  }

  private async answerOf(thread: Worker, message: unknown): Promise<Answer> {
    const waiting = new AbortController();
    const giveUp = (reason: string) => (): void => waiting.abort(new Error(reason));
    const onExit = giveUp("The thread ended without an answer.");
    const timer = setTimeout(giveUp("The thread took too long."), this.patience.answerMs);
    thread.once("exit", onExit);
    try {
      thread.postMessage(message);
      const [answer] = (await once(thread, "message", { signal: waiting.signal })) as [Answer];
      return answer;
    } catch (error) {
      // A crash and the exit after it can come together, and the crash says more.
      throw (error as Error).name === "AbortError" ? waiting.signal.reason : error;
    } finally {
      clearTimeout(timer);
      thread.off("exit", onExit);
    }
  }
}
