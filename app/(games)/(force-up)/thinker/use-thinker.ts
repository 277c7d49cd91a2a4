import { useWorker, type AskWorker } from "@/app/_ui/browser/use-worker";
import type { Jobs } from "./worker";

export type Ask = AskWorker<Jobs>;

export function useThinker(): Ask {
  return useWorker<Jobs>(() => new Worker(new URL("./worker.ts", import.meta.url)));
}
