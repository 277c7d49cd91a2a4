// The one place where an instance learns that the database has failed, or has answered again. The
// pool reports here, for every query of Prisma's and of our own.
import { log } from "../log";
import { isDiskFull } from "./outage";

export const SHORTEST_OUTAGE_MS = 6000;
/** Nobody sees the database come back on a quiet site, so it is taken to be away this much longer. */
export const AFTER_LAST_FAILURE_MS = 10 * 60_000;

/** A spell without the database, in milliseconds since 1970. */
export interface Spell {
  firstFailure: number;
  latestFailure: number;
  answeredAt: number | null;
}

// The launcher and each of Next's bundles have a copy of this module.
const shared = globalThis as {
  forceUpDatabaseAway?: boolean;
  forceUpFullDiskLoggedAt?: number;
  /** Oldest first. */
  forceUpSpells?: Spell[];
};

/** With a full disk, failed writes and answered reads alternate, and would flood the log. */
const FULL_DISK_LOG_MS = 10 * 60_000;

/** Some work has failed for want of the database. A read that passed on its retry does not count. */
export function noteFailure(error: unknown, now = Date.now()): void {
  const spells = (shared.forceUpSpells ??= []);
  const last = spells.at(-1);
  // A full disk answers reads between its failures.
  const lull = isDiskFull(error) ? AFTER_LAST_FAILURE_MS : SHORTEST_OUTAGE_MS;
  const goesOn = last && now - (last.answeredAt ?? now) < lull;
  const firstFailure = goesOn ? spells.pop()!.firstFailure : now;
  spells.push({ firstFailure, latestFailure: now, answeredAt: null });
  if (!isDiskFull(error)) {
    if (!shared.forceUpDatabaseAway) log.warn({ err: error }, "The database is away.");
    shared.forceUpDatabaseAway = true;
  } else if (now - (shared.forceUpFullDiskLoggedAt ?? 0) > FULL_DISK_LOG_MS) {
    log.warn({ err: error }, "The database refuses writes.");
    shared.forceUpFullDiskLoggedAt = now;
  }
}

/** This runs after every query, so it must stay cheap. */
export function noteAnswer(): void {
  const last = shared.forceUpSpells?.at(-1);
  if (last) last.answeredAt ??= Date.now();
  if (!shared.forceUpDatabaseAway) return;
  log.info("The database answers again.");
  shared.forceUpDatabaseAway = false;
}

/** The oldest. It is kept until `forgetSpell`, so that whoever settles a deadline can credit it first. */
export function uncreditedSpell(): Spell | undefined {
  return shared.forceUpSpells?.[0];
}

/** One that has had another failure since is kept. */
export function forgetSpell(spell: Spell): void {
  if (uncreditedSpell() === spell) shared.forceUpSpells!.shift();
}
