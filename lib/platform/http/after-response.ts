import { AsyncLocalStorage } from "node:async_hooks";
import { after } from "next/server";
import { log } from "../log";

export type Defer = (task: () => Promise<unknown>) => void;

/** Takes the place of Next's `after` in a request that came by a shortcut. */
export const deferral = new AsyncLocalStorage<Defer>();

/** Runs a task once the response has been sent. */
export function afterResponse(task: () => Promise<unknown>): void {
  // A service that is called without Next, as by a test, has no response to follow.
  if (!process.env.NEXT_RUNTIME) return;
  const defer: Defer = deferral.getStore() ?? after;
  defer(() => task().catch((err: unknown) => log.error({ err }, "Work after a response failed.")));
}
