import { problem, type Problem } from "../problem";

/** The part of one lane's time that falls to a task, given all that wait with it. At most 1. */
export type Portion = number;

const RETRY_SECONDS = 10;

/**
 * Runs tasks in a few lanes. Their owners take turns, and each has one lane at most, so whatever one
 * owner asks for leaves the other lanes free.
 */
export class FairQueue {
  /** Each owner's tasks, the running one included. The order is that of their turns. */
  private readonly tasks = new Map<string, ((portion: Portion) => Promise<void>)[]>();
  private readonly running = new Set<string>();
  private size = 0;

  /** `room` is the number of tasks that may be in the queue, shared evenly among their owners. */
  constructor(
    private readonly lanes: number,
    private readonly room: number,
  ) {}

  /** Why an owner may add nothing for now: it is full, and they have their share. A first task always fits. */
  refusalFor(owner: string): Problem | null {
    const own = this.tasks.get(owner)?.length ?? 0;
    if (this.size < this.room || own * this.tasks.size < this.room) return null;
    return problem("rate-limited", { retryAfterSeconds: RETRY_SECONDS, values: { minutes: 1 } });
  }

  run<Result>(owner: string, task: (portion: Portion) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const own = this.tasks.get(owner) ?? [];
      own.push((portion) => Promise.resolve(portion).then(task).then(resolve, reject));
      this.tasks.set(owner, own);
      this.size++;
      this.fillLanes();
    });
  }

  private fillLanes(): void {
    for (const [owner, own] of this.tasks) {
      if (this.running.size >= this.lanes) return;
      if (this.running.has(owner)) continue;
      this.running.add(owner);
      void own[0]!(Math.min(1, this.lanes / this.tasks.size) / own.length).then(() => {
        own.shift();
        this.size--;
        this.running.delete(owner);
        this.tasks.delete(owner);
        if (own.length > 0) this.tasks.set(owner, own);
        this.fillLanes();
      });
    }
  }
}
