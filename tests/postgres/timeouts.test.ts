import { expect, test } from "vitest";
import { config } from "@/lib/platform/config";
import { db, disconnect, pool } from "@/lib/platform/db/client";
import { withConnection } from "@/lib/platform/db/connection";
import { Prisma } from "@/lib/platform/db/generated/client";
import { writeRows } from "@/lib/platform/db/prepared";
import { connectServices } from "../kit/services";

connectServices();

test("a write is committed after a transaction whose rollback timed out, and that one's is not", () =>
  withConnection(config().databaseUrl, async (other) => {
    await other.query("CREATE TABLE numbers (n int)");
    await other.query("SELECT pg_advisory_lock(1)");
    await disconnect();
    pool().options.query_timeout = 1000;

    const stalled = db().$transaction(async (tx) => {
      await tx.$executeRaw`INSERT INTO numbers VALUES (1)`;
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(1)`;
    });
    await expect(stalled).rejects.toThrow();
    pool().options.query_timeout = undefined;
    await other.query("SELECT pg_advisory_unlock(1)");

    await writeRows(Prisma.sql`INSERT INTO numbers VALUES (2)`);
    expect((await other.query("SELECT n FROM numbers")).rows).toEqual([{ n: 2 }]);
  }));
