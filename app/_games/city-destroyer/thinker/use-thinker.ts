import { useWorker, type AskWorker } from "@/app/_ui/browser/use-worker";
import type { Jobs } from "./worker";

export function useThinker(): AskWorker<Jobs> {
  return useWorker<Jobs>(() => new Worker(new URL("./worker.ts", import.meta.url)));
}
