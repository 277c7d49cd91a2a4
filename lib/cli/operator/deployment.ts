import { config, ConfigError } from "../../platform/config";
import type { Installation } from "../setup/options";
import { explain } from "../setup/terminal";
import { admin } from "./admin";

/** Does at build time what a host without the launcher never does at start. Returns the exit code. */
export async function prepareDeployment(installation: Installation): Promise<number> {
  try {
    if (!config().cronSecret) {
      throw new ConfigError(
        "CRON_SECRET must be set, or the host's cron cannot call the sweep. Use the output of: openssl rand -hex 32",
      );
    }
  } catch (error) {
    console.error(explain(error));
    return 1;
  }
  return admin(["migrate"], installation);
}
