import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { describe, expect, onTestFinished, test } from "vitest";
import { FairQueue } from "@/lib/platform/threads/fair-queue";
import { ThreadPool } from "@/lib/platform/threads/pool";

describe("the fair queue", () => {
  /** Queues a task for each letter, which names its owner. A task runs until it is finished. */
  async function queued(queue, owners) {
    const started = [];
    for (const owner of owners)
      void queue.run(
        owner,
        (portion) => new Promise((end) => started.push({ owner, portion, end })),
      );
    await setImmediate();
    const finish = (index) => (started[index].end(), setImmediate());
    return { started, finish, order: () => started.map(({ owner }) => owner).join("") };
  }

  test("gives an owner one lane, so another's task starts at once, with all of its time", async () => {
    const { started, order } = await queued(new FairQueue(2, 100), `${"a".repeat(20)}b`);
    expect([order(), started[1].portion]).toEqual(["ab", 1]);
  });

  test("lets owners take turns, and divides an owner's part among their tasks", async () => {
    const { started, finish, order } = await queued(new FairQueue(1, 100), "aaaabbc");
    for (let index = 0; index < 7; index++) await finish(index);
    expect(order()).toBe("abcabaa");
    expect(started.map(({ portion }) => Math.round(1 / portion))).toEqual([1, 6, 3, 6, 2, 2, 1]);
  });

  test("has no more room for whoever filled it, and always some for a newcomer", async () => {
    const queue = new FairQueue(1, 4);
    const { finish } = await queued(queue, "aaaa");
    expect(queue.refusalFor("a")).toMatchObject({ problem: "rate-limited" });
    expect(queue.refusalFor("b")).toBeNull();
    await finish(0);
    expect(queue.refusalFor("a")).toBeNull();
  });

  test("refuses nobody while it has room, however many owners there are", async () => {
    const queue = new FairQueue(1, 10);
    await queued(queue, "aaaabcde");
    expect(queue.refusalFor("a")).toBeNull();
  });

  test("carries on after a task that throws", async () => {
    const queue = new FairQueue(1, 4);
    const tasks = [queue.run("a", () => JSON.parse("{")), queue.run("a", async () => 1)];
    expect(await Promise.allSettled(tasks)).toMatchObject([{ status: "rejected" }, { value: 1 }]);
  });
});

describe("the thread pool", () => {
  const THREAD = `
    const { parentPort, threadId } = require("node:worker_threads");
    parentPort.on("message", (order) => {
      if (order === "crash") throw new Error("Crashed.");
      if (order === "exit") process.exit(1);
      while (order === "hang");
      parentPort.postMessage(order === "fail" ? { error: new Error("Failed.") } : { result: threadId });
    });`;

  function newPool(patience) {
    const threads = [];
    onTestFinished(() => Promise.all(threads.map((thread) => thread.terminate())));
    const start = () => threads[threads.push(new Worker(THREAD, { eval: true })) - 1];
    return { threads, pool: new ThreadPool(start, { answerMs: 1e5, idleMs: 1e5, ...patience }) };
  }

  test("keeps a thread for the next job, even after one that failed", async () => {
    const { pool } = newPool();
    const first = await pool.ask("id");
    await expect(pool.ask("fail")).rejects.toThrow("Failed.");
    expect(await pool.ask("id")).toBe(first);
  });

  test.each([
    ["crash", "Crashed."],
    ["exit", "ended without an answer"],
  ])("fails the job of a thread that meets %s, and replaces the thread", async (order, reason) => {
    const { pool } = newPool();
    const first = await pool.ask("id");
    await expect(pool.ask(order)).rejects.toThrow(reason);
    expect(await pool.ask("id")).toBeGreaterThan(first);
  });

  test("ends a thread that never answers", async () => {
    const { pool, threads } = newPool({ answerMs: 50 });
    const asked = pool.ask("hang");
    await Promise.all([once(threads[0], "exit"), expect(asked).rejects.toThrow("too long")]);
  });

  test("ends an idle thread, and starts another when there is work again", async () => {
    const { pool, threads } = newPool({ idleMs: 1 });
    const first = await pool.ask("id");
    await once(threads[0], "exit");
    expect(await pool.ask("id")).toBeGreaterThan(first);
  });
});
