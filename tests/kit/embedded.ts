// The embedded database in the test's own process.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { openDataFolder } from "@/lib/cli/embedded/data-folder";
import { disconnect } from "@/lib/platform/db/client";
import { migrate, readMigrations } from "@/lib/platform/db/migrate";
import { bundleLauncher, ROOT } from "../../scripts/prepare.js";

/** The program of the database's thread. `prelude` is JavaScript that runs there first. */
function threadProgram(prelude = "") {
  const bundle = pathToFileURL(path.join(bundleLauncher(), "database-thread.mjs"));
  const source = `${prelude}; await import(${JSON.stringify(bundle)});`;
  return new URL(`data:text/javascript,${encodeURIComponent(source)}`);
}

/** Opens and migrates a data folder, and points the services at it. Once for each process. */
export async function serveFrom(folder, prelude = "") {
  const data = await openDataFolder(folder, { program: threadProgram(prelude) });
  Object.assign(process.env, {
    DATABASE_URL: data.database.url,
    DATABASE_POOL_SIZE: "1",
    NEXTAUTH_SECRET: data.secret,
    RATE_LIMITS: "off",
  });
  await migrate(data.database.url, await readMigrations(path.join(ROOT, "prisma", "migrations")));
  return { ...data, close: () => disconnect().then(data.close) };
}
