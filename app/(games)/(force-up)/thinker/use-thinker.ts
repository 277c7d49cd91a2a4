import { useWorker, type AskWorker } from "@/app/_ui/browser/use-worker";
import type { Jobs } from "./worker";

export const newThinker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url));

export const useThinker = (): AskWorker<Jobs> => useWorker<Jobs>(newThinker);
