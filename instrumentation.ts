/** Next calls this once as a server starts: under the launcher, `next start` or a serverless host. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === "nodejs") {
    const { ENDPOINTS } = await import("./lib/service/api/openapi");
    const { checkSettings } = await import("./lib/service/settings");
    (await import("./lib/platform/gate/gate")).openGate(Object.values(ENDPOINTS), checkSettings);
    (await import("./lib/service/clocks/heartbeat")).startHeartbeat();
  }
}
