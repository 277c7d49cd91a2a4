import type { Socket } from "node:net";
import path from "node:path";
import { config, ConfigError } from "../config";
import { migrate, readMigrations } from "../db/migrate";
import { openDataFolder } from "./data-folder";
import { pushKeysFrom } from "./push-keys";

export type Cleanup = () => Promise<void>;

interface DatabaseOptions {
  root: string;
  /** Null when DATABASE_URL names a server. */
  dataFolder: string | null;
  onCaller?: (socket: Socket) => void;
}

/** Opens and migrates either database, and completes the settings that follow from it. */
export async function prepareDatabase(
  { root, dataFolder, onCaller }: DatabaseOptions,
  cleanups: Cleanup[],
): Promise<void> {
  const { env } = process;
  if (dataFolder) {
    const data = await openDataFolder(dataFolder, onCaller);
    cleanups.push(data.close);
    env.DATABASE_URL = data.databaseUrl;
    env.DATABASE_POOL_SIZE = "1";
    env.NEXTAUTH_SECRET ||= data.secret;
  }
  if (env.NEXTAUTH_SECRET && !env.VAPID_PRIVATE_KEY && !env.VAPID_PUBLIC_KEY) {
    const keys = pushKeysFrom(env.NEXTAUTH_SECRET);
    env.VAPID_PUBLIC_KEY = keys.publicKey;
    env.VAPID_PRIVATE_KEY = keys.privateKey;
  }

  const migrations = await readMigrations(path.join(root, "prisma", "migrations"));
  await migrate(config().databaseUrl, migrations).catch((error: NodeJS.ErrnoException) => {
    if (error instanceof ConfigError || dataFolder) throw error;
    throw new ConfigError(
      `Cannot prepare the database: ${error.message || error.code}\n` +
        "Check DATABASE_URL, and that the server is running.",
    );
  });
}
