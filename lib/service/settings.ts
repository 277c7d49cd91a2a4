import { ALL_SERVERS } from "../games/servers";
import { config } from "../platform/config";

let checked = false;

/** Throws a `ConfigError` if a setting of the site's, or of a game's, is wrong. */
export function checkSettings(): void {
  if (checked) return;
  config();
  for (const server of ALL_SERVERS) server.readSettings?.();
  checked = true;
}
