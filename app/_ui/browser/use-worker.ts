import { wrap } from "comlink";
import { useEffect, useState } from "react";

type JobTable = Record<string, (input: never) => unknown>;

/** Has the worker do a job. Jobs run in order. It rejects if the worker cannot start, or fails. */
export type AskWorker<Jobs extends JobTable> = <Job extends keyof Jobs & string>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
) => Promise<ReturnType<Jobs[Job]>>;

function connect<Jobs extends JobTable>(
  create: () => Worker,
): { ask: AskWorker<Jobs>; prepare(): void; stop(): void } {
  let running: { worker: Worker; jobs: JobTable; failure: Promise<never> } | null = null;
  function stop(): void {
    running?.worker.terminate();
    running = null;
  }
  function start(): NonNullable<typeof running> {
    const worker = create();
    // Comlink would wait for ever on a script that did not load. The next job gets a new worker.
    const failure = new Promise<never>((_, reject) => {
      worker.onerror = () => (stop(), reject(new Error("The worker failed")));
    });
    return { worker, jobs: wrap<JobTable>(worker), failure };
  }
  const ask: AskWorker<Jobs> = (job, input) => {
    const { jobs, failure } = (running ??= start());
    return Promise.race([jobs[job]!(input as never), failure]) as Promise<never>;
  };
  // If it fails to start now, the first job tries again.
  const prepare = (): void => void (running ??= start()).failure.catch(() => {});
  return { ask, prepare, stop };
}

/** A worker that `expose`s its jobs. It starts with the first job or `atOnce`, and ends with the component. */
export function useWorker<Jobs extends JobTable>(
  create: () => Worker,
  atOnce = false,
): AskWorker<Jobs> {
  const [{ ask, prepare, stop }] = useState(() => connect<Jobs>(create));
  useEffect(() => {
    if (atOnce) prepare();
    return stop;
  }, [atOnce, prepare, stop]);
  return ask;
}
