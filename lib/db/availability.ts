// The one place where an instance learns that the database has failed, or has answered again. The
// pool reports here, for every query of Prisma's and of our own.
import { log } from "../log";

// The launcher and each of Next's bundles have a copy of this module.
const shared = globalThis as { forceUpDatabaseAway?: boolean };

/** Some work has failed for want of the database. A read that passed on its retry does not count. */
export function noteFailure(error: unknown): void {
  if (!shared.forceUpDatabaseAway) log.warn({ err: error }, "The database is away.");
  shared.forceUpDatabaseAway = true;
}

/** This runs after every query, so it must stay cheap. */
export function noteAnswer(): void {
  if (shared.forceUpDatabaseAway) log.info("The database answers again.");
  shared.forceUpDatabaseAway = false;
}
