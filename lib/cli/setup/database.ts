import path from "node:path";
import { BackupError } from "../../platform/backup/format";
import { config, ConfigError } from "../../platform/config";
import {
  laterMigrations,
  migrate,
  readMigrations,
  type Migration,
} from "../../platform/db/migrate";
import { isOutage } from "../../platform/db/outage";
import { log } from "../../platform/log";
import { withoutSecrets } from "../../platform/secrets";
import { checkSettings } from "../../service/settings";
import { backUpBeforeMigrating } from "../embedded/backups";
import { openDataFolder, type CallerHandler } from "../embedded/data-folder";
import { pushKeysFrom } from "./push-keys";

export type Cleanup = () => Promise<void>;

export interface DatabaseOptions {
  root: string;
  /** Null when DATABASE_URL names a server. */
  dataFolder: string | null;
  onCaller?: CallerHandler;
}

/** Opens and migrates either database, and completes the settings that follow from it. */
export async function prepareDatabase(
  options: DatabaseOptions,
  cleanups: Cleanup[],
): Promise<void> {
  const { env } = process;
  await openDatabase(options, cleanups);
  if (env.NEXTAUTH_SECRET && !env.VAPID_PRIVATE_KEY && !env.VAPID_PUBLIC_KEY) {
    const keys = pushKeysFrom(env.NEXTAUTH_SECRET);
    env.VAPID_PUBLIC_KEY = keys.publicKey;
    env.VAPID_PRIVATE_KEY = keys.privateKey;
  }
  checkSettings();
  await bringUpToDate(config().databaseUrl, options);
}

/** Returns the names of the migrations that it applied. */
export async function bringUpToDate(url: string, options: DatabaseOptions): Promise<string[]> {
  const known = await migrationsIn(options);
  const backup =
    options.dataFolder && (await backUpBeforeMigrating(url, options.dataFolder, known));
  if (backup) console.error(`Before migrating, the database was backed up to ${backup}`);
  const applied = await migrate(url, known).catch(blamingServer(options));
  const later = await laterMigrations(url, known).catch(blamingServer(options));
  // No refusal, since an old instance may have to restart in the middle of an upgrade.
  if (later.length > 0)
    log.warn(
      { migrations: later },
      "A later release has migrated this database. Upgrade this one.",
    );
  return applied;
}

/** Starts the embedded database if that is the one in use. Returns the address of either. */
export async function openDatabase(
  { dataFolder, onCaller }: DatabaseOptions,
  cleanups: Cleanup[],
): Promise<string> {
  const { env } = process;
  if (dataFolder) {
    const data = await openDataFolder(dataFolder, { onCaller });
    cleanups.push(data.close);
    env.DATABASE_URL = data.database.url;
    env.DATABASE_POOL_SIZE = "1";
    env.NEXTAUTH_SECRET ||= data.secret;
  }
  if (env.DATABASE_URL?.match(/^postgres(ql)?:\/\//)) return env.DATABASE_URL;
  throw new ConfigError(
    "DATABASE_URL must look like postgresql://user:password@host:5432/database",
  );
}

export function migrationsIn({ root }: DatabaseOptions): Promise<Migration[]> {
  return readMigrations(path.join(root, "prisma", "migrations"));
}

/** A server's failure is the operator's to mend. The embedded database's is its disk's, or a bug. */
export function blamingServer({
  dataFolder,
}: DatabaseOptions): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    if (error instanceof ConfigError || error instanceof BackupError) throw error;
    if (dataFolder) {
      throw isOutage(error) ? new ConfigError(`Cannot use the database: ${error.message}`) : error;
    }
    throw new ConfigError(
      `Cannot use the database: ${withoutSecrets(error.message) || error.code}\n` +
        "Check DATABASE_URL, and that the server is running.",
    );
  };
}
