import { after } from "next/server";

/** Runs a task once the response has been sent. Outside a request it does not run. */
export function afterResponse(task: () => Promise<unknown>): void {
  try {
    after(() => task().catch((error: unknown) => console.error(error)));
  } catch {
    // `after` throws when there is no request.
  }
}
