/** Next calls this once as a server starts: under the launcher, `next start` or a serverless host. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === "nodejs") {
    (await import("./lib/http/gate")).openGate();
    (await import("./lib/clocks/heartbeat")).startHeartbeat();
  }
}
