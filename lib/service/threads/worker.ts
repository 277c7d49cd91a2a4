// What each of the pool's threads runs.
import { getPriority, setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
import type { Answer } from "../../platform/threads/pool";
import { doJob, type Job } from "./jobs";

/** Where the cores are all busy, this leaves three quarters of one to a thread that shares it. */
const NICENESS = 5;
const NICEST = 19;

// Elsewhere a priority belongs to the whole process.
if (process.platform === "linux") setPriority(Math.min(getPriority() + NICENESS, NICEST));

function answerTo(job: Job): Answer {
  try {
    return { result: doJob(job) };
  } catch (error) {
    return { error };
  }
}

parentPort!.on("message", (job: Job) => parentPort!.postMessage(answerTo(job)));
