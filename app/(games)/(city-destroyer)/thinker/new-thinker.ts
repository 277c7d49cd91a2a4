export const newThinker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url));
