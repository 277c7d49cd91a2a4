/** Tells the time during work that takes a while. */
export type RunningClock = () => Date;

export function runningFrom(start: Date): RunningClock {
  const began = performance.now();
  return () => new Date(start.getTime() + performance.now() - began);
}
