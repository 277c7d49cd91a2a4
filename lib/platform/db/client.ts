import { PrismaPg } from "@prisma/adapter-pg";
import { attachDatabasePool } from "@vercel/functions/db-connections";
import { config } from "../config";
import { PrismaClient, type Prisma } from "./generated/client";
import { LONG_IDLE_MS, Pool, WAIT_MS } from "./pool";

/** The client, or the transaction in hand. Inside a transaction only the latter may be used. */
export type Queries = Prisma.TransactionClient;

// Next loads this module once each for the proxy, pages and route handlers. They share one pool, so
// that an instance keeps to its number of connections.
const shared = globalThis as { forceUpDatabase?: { pool: Pool; prisma: PrismaClient } };

export function db(): PrismaClient {
  return (shared.forceUpDatabase ??= connect()).prisma;
}

/** The pool under `db()`. */
export function pool(): Pool {
  return (shared.forceUpDatabase ??= connect()).pool;
}

/** Closes every connection. The next query opens new ones. */
export async function disconnect(): Promise<void> {
  const connected = shared.forceUpDatabase;
  shared.forceUpDatabase = undefined;
  await connected?.prisma.$disconnect();
  await connected?.pool.end();
}

function connect(): { pool: Pool; prisma: PrismaClient } {
  const { databaseUrl, poolSize, heartbeat } = config();
  const connections = new Pool(databaseUrl, poolSize, heartbeat ? LONG_IDLE_MS : undefined);
  // Vercel then freezes an instance only once its idle connections are closed. Other hosts ignore it.
  attachDatabasePool(connections);
  const prisma = new PrismaClient({
    adapter: new PrismaPg(connections),
    transactionOptions: { maxWait: WAIT_MS, timeout: WAIT_MS },
  });
  return { pool: connections, prisma };
}

/** The rules promise plain JSON, which their types cannot tell Prisma. */
export function asJson(value: unknown): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue;
}

export async function databaseAnswers(): Promise<boolean> {
  const probe = pool().query("SELECT 1");
  return probe.then(
    () => true,
    () => false,
  );
}
