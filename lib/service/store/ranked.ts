// Paging by key, for lists whose order is no column's: the key is a whole number, and then the id.
import { db } from "../../platform/db/client";
import { Prisma } from "../../platform/db/generated/client";
import { isId } from "../../platform/db/ids";
import { invalidField, type Problem } from "../../platform/problem";

/** Larger than any time in milliseconds, so a rank can hold a tier and a time. */
export const TIER = 1e14;

export interface RankedPage {
  ids: string[];
  /** Of the whole list. */
  total: number;
  next: string | null;
}

export interface Paging {
  cursor?: string;
  limit: number;
  /** A page ends where its tier does. */
  oneTier?: true;
}

export function newestFirst(time: Prisma.Sql, tier = Prisma.sql`0`): Prisma.Sql {
  return Prisma.sql`(${tier} + 1) * ${TIER}::float8 - extract(epoch FROM ${time}) * 1000`;
}

export function isRankedCursor(text: unknown): text is string {
  return typeof text === "string" && /^\d{1,16}-/.test(text) && isId(text.replace(/^\d+-/, ""));
}

/** A page of `list`, which selects an `id` and a `rank`. The lowest rank comes first. */
export async function rankedPage(
  list: Prisma.Sql,
  { cursor, limit, oneTier }: Paging,
): Promise<RankedPage | Problem> {
  if (cursor !== undefined && !isRankedCursor(cursor))
    return invalidField("cursor", "cursor-invalid");
  const [afterRank = "0", afterId = ""] = cursor?.split("-") ?? [];
  const rows = await db().$queryRaw<{ id: string; rank: number; total: number }[]>(Prisma.sql`
    SELECT * FROM (
      SELECT id, round(rank)::float8 AS rank, count(*) OVER ()::int AS total FROM (${list}) list
    ) ranked
    WHERE (rank, id) > (${afterRank}::text::float8, ${afterId})
    ORDER BY rank, id LIMIT ${limit + 1}`);
  const tierOf = ({ rank }: { rank: number }): number => Math.floor(rank / TIER);
  const shown = rows.slice(0, limit).filter((row) => !oneTier || tierOf(row) === tierOf(rows[0]!));
  const last = shown.at(-1);
  return {
    ids: shown.map(({ id }) => id),
    total: last?.total ?? 0,
    next: last && rows.length > shown.length ? `${last.rank}-${last.id}` : null,
  };
}
