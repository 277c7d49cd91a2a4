import { expect, test } from "vitest";
import { Prisma } from "@/lib/platform/db/generated/client";
import { readRow, utcDate } from "@/lib/platform/db/prepared";
import { connectServices } from "../kit/services";

connectServices({ TZ: "America/St_Johns" });

test("a direct connection prepares a statement once it has shown itself to be one", async () => {
  const count = () => readRow(Prisma.sql`SELECT count(*) FROM pg_prepared_statements`);
  expect([await count(), await count(), await count()]).toEqual([
    { count: 0 },
    { count: 1 },
    { count: 1 },
  ]);
});

test("a time comes back as it went in, whatever the zones of the site and the database", async () => {
  const time = new Date("2030-03-31T01:30:00.120Z");
  expect(utcDate((await readRow(Prisma.sql`SELECT ${time}::timestamp AS time`)).time)).toEqual(
    time,
  );
});
