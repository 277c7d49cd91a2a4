import { PrismaPg } from "@prisma/adapter-pg";
import { config } from "../config";
import { PrismaClient, type Prisma } from "./generated/client";

/** The client, or the transaction in hand. Inside a transaction only the latter may be used. */
export type Queries = Prisma.TransactionClient;

const WAIT_MS = 10_000;

// Next loads this module once for pages and once for route handlers. They must share one pool:
// the embedded database gives wrong results over more than one connection.
const shared = globalThis as { forceUpDatabase?: PrismaClient };

export function db(): PrismaClient {
  return (shared.forceUpDatabase ??= new PrismaClient({
    adapter: new PrismaPg({
      connectionString: config().databaseUrl,
      max: config().poolSize,
      connectionTimeoutMillis: WAIT_MS,
      idleTimeoutMillis: 5 * 60_000,
    }),
    transactionOptions: { maxWait: WAIT_MS, timeout: WAIT_MS },
  }));
}

/** The rules promise plain JSON, which their types cannot tell Prisma. */
export function asJson(value: unknown): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue;
}

export async function databaseAnswers(): Promise<boolean> {
  const probe = db().$queryRaw`SELECT 1`;
  return probe.then(
    () => true,
    () => false,
  );
}
