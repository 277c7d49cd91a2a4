import { z } from "zod";

export interface ProviderKeys {
  clientId: string;
  clientSecret: string;
}

export interface Config {
  databaseUrl: string;
  poolSize: number;
  secret: string;
  /** The site's fixed origin. Without one, it answers under whatever name it is reached by. */
  siteUrl: string | null;
  /** The origin that other devices on the local network use; the launcher finds it. */
  lanUrl: string | null;
  rateLimits: boolean;
  github: (ProviderKeys & { enterpriseUrl: string | null }) | null;
  google: ProviderKeys | null;
}

/** A fault in the settings. Its message is for the operator, and names the fix. */
export class ConfigError extends Error {}

const DATABASE_FIX = "must look like postgresql://user:password@host:5432/database";
const SECRET_FIX = "must be set to a long random text, such as the output of: openssl rand -hex 32";
const POOL_FIX = "must be a whole number from 1 to 1000";

const origin = z
  .url({ protocol: /^https?$/, error: "must be an address such as https://games.example.com" })
  .transform((url) => new URL(url).origin);

const siteSettings = z
  .object({
    DATABASE_URL: z.string(DATABASE_FIX).regex(/^postgres(ql)?:\/\//, DATABASE_FIX),
    DATABASE_POOL_SIZE: z.coerce.number(POOL_FIX).int(POOL_FIX).min(1, POOL_FIX).default(10),
    NEXTAUTH_SECRET: z.string(SECRET_FIX),
    NEXTAUTH_URL: origin.optional(),
    LAN_URL: origin.optional(),
    RATE_LIMITS: z.enum(["on", "off"], 'must be "on" or "off"').default("on"),
    GITHUB_ID: z.string().optional(),
    GITHUB_SECRET: z.string().optional(),
    GITHUB_ENTERPRISE_URL: origin.optional(),
    GOOGLE_CLIENT_ID: z.string().optional(),
    GOOGLE_CLIENT_SECRET: z.string().optional(),
  })
  .transform((env): Config => ({
    databaseUrl: env.DATABASE_URL,
    poolSize: env.DATABASE_POOL_SIZE,
    secret: env.NEXTAUTH_SECRET,
    siteUrl: env.NEXTAUTH_URL ?? null,
    lanUrl: env.LAN_URL ?? null,
    rateLimits: env.RATE_LIMITS === "on",
    github:
      env.GITHUB_ID && env.GITHUB_SECRET
        ? {
            clientId: env.GITHUB_ID,
            clientSecret: env.GITHUB_SECRET,
            enterpriseUrl: env.GITHUB_ENTERPRISE_URL ?? null,
          }
        : null,
    google:
      env.GOOGLE_CLIENT_ID && env.GOOGLE_CLIENT_SECRET
        ? { clientId: env.GOOGLE_CLIENT_ID, clientSecret: env.GOOGLE_CLIENT_SECRET }
        : null,
  }));

/** Reads settings from an environment, where an empty value counts as none. */
export function readSettings<Settings>(
  schema: z.ZodType<Settings>,
  env: Record<string, string | undefined>,
): Settings {
  const parsed = schema.safeParse(Object.fromEntries(Object.entries(env).filter(([, set]) => set)));
  if (parsed.success) return parsed.data;
  const lines = parsed.error.issues.map((issue) => `${issue.path.join(".")} ${issue.message}`);
  throw new ConfigError(lines.join("\n"));
}

let loaded: Config | undefined;

export function config(): Config {
  return (loaded ??= readSettings(siteSettings, process.env));
}
