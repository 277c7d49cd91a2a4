import path from "node:path";
import { parseArgs } from "node:util";
import { z } from "zod";
import { ConfigError, onOrOff, readSettings } from "../config";

export interface LaunchOptions {
  host: string;
  port: number;
  /** Null when DATABASE_URL names a server. */
  dataFolder: string | null;
  trustProxy: boolean;
  dev: boolean;
}

export const EVERY_ADDRESS = "0.0.0.0";

const PORT_FIX = "must be a number from 1 to 65535, or 0 for any free port";

const launchSettings = z.object({
  HOST: z.string().default("127.0.0.1"),
  PORT: z.coerce.number(PORT_FIX).int(PORT_FIX).min(0, PORT_FIX).max(65535, PORT_FIX).default(3000),
  DATA_DIR: z.string().default(".data"),
  TRUST_PROXY: onOrOff.default("off"),
});

export function launchOptions(args: string[], env: NodeJS.ProcessEnv): LaunchOptions {
  const flags = readFlags(args);
  const settings = readSettings(launchSettings, env);
  return {
    host: flags.lan ? EVERY_ADDRESS : settings.HOST,
    port: settings.PORT,
    dataFolder: env.DATABASE_URL ? null : path.resolve(settings.DATA_DIR),
    trustProxy: settings.TRUST_PROXY === "on",
    dev: flags.dev ?? false,
  };
}

function readFlags(args: string[]): { lan?: boolean; dev?: boolean } {
  try {
    return parseArgs({ args, options: { lan: { type: "boolean" }, dev: { type: "boolean" } } })
      .values;
  } catch {
    throw new ConfigError(
      `Cannot make sense of: ${args.join(" ")}\n` +
        "Run `npm start`, or `npm start -- --lan`. Other settings are in docs/configuration.md.",
    );
  }
}
