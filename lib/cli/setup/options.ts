import path from "node:path";
import { parseArgs } from "node:util";
import { z } from "zod";
import { ConfigError, onOrOff, readSettings } from "../../platform/config";

/** A checkout, or an installed package. */
export interface Installation {
  /** The folder with the build and the migrations. */
  root: string;
  /** Makes the production build if it is stale. A package comes built, and has none. */
  build?: () => void;
}

export interface Flags {
  help?: boolean;
  port?: string;
  host?: string;
  "data-dir"?: string;
  lan?: boolean;
  dev?: boolean;
}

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

const port = z.coerce.number(PORT_FIX).int(PORT_FIX).min(0, PORT_FIX).max(65535, PORT_FIX);

const launchSettings = z.object({
  "--port": port.optional(),
  HOST: z.string().default("127.0.0.1"),
  PORT: port.default(3000),
  DATA_DIR: z.string().default(".data"),
  TRUST_PROXY: onOrOff.default("off"),
});

/** A flag overrides its setting, and `--data-dir` overrides DATABASE_URL too. */
export function launchOptions(flags: Flags, env: NodeJS.ProcessEnv): LaunchOptions {
  const settings = readSettings(launchSettings, {
    ...env,
    ...(flags.port && { "--port": flags.port, PORT: "" }),
  });
  const dataFolder = flags["data-dir"] ?? (env.DATABASE_URL ? null : settings.DATA_DIR);
  return {
    host: flags.host ?? (flags.lan ? EVERY_ADDRESS : settings.HOST),
    port: settings["--port"] ?? settings.PORT,
    dataFolder: dataFolder && path.resolve(dataFolder),
    trustProxy: settings.TRUST_PROXY === "on",
    dev: flags.dev ?? false,
  };
}

/** What is typed before a flag to start the site. */
export function startCommand({ build }: Installation): string {
  // eslint-disable-next-line no-restricted-syntax -- The command has the site's name.
  return build ? "npm start --" : "force-up";
}

export function readArguments(
  args: string[],
  installation: Installation,
): { flags: Flags; words: string[] } {
  const [boolean, string] = [{ type: "boolean" }, { type: "string" }] as const;
  const options = {
    help: { ...boolean, short: "h" },
    port: string,
    host: string,
    "data-dir": string,
    lan: boolean,
    dev: boolean,
  };
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const usable = !Object.values(values).includes("") && (!values.dev || installation.build);
    if (usable) return { flags: values, words: positionals };
  } catch {
    // Answered below, in the same words as the faults that the parser lets through.
  }
  const start = startCommand(installation);
  throw new ConfigError(
    `Cannot make sense of: ${args.join(" ")}\n` +
      `\`${start} --lan\` opens the site to your network, and \`${start} --help\` lists the rest.`,
  );
}
