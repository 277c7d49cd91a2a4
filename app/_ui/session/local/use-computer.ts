import { useWorker, type AskWorker } from "../../browser/use-worker";
import type { ComputerJobs } from "./computer-worker";

export function useComputer(): AskWorker<ComputerJobs> {
  return useWorker<ComputerJobs>(
    () => new Worker(new URL("./computer-worker.ts", import.meta.url)),
  );
}
