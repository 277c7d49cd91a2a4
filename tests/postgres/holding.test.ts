import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { db, pool } from "@/lib/platform/db/client";
import { hold } from "@/lib/platform/http/holding";
import { GAMES } from "@/lib/service/store/watches";
import { begin, newCallers, useServices } from "../kit/services";

useServices();

test("one query asks about a thousand waits, which hold no connection, and ends only the right ones", async () => {
  const players = await newCallers(2);
  const [changing, resting] = [await begin(...players), await begin(...players)];
  const leaving = new AbortController();
  const wait = ({ id, revision }) => {
    const interests = [{ watch: GAMES, key: id, mark: String(revision) }];
    // A signal of its own, as each request has.
    return hold({ id: "anyone", most: 1 }, interests, 60_000, AbortSignal.any([leaving.signal]));
  };
  const sent = vi.spyOn(pg.Client.prototype, "query");
  onTestFinished(() => sent.mockRestore());
  const [woken, kept] = [changing, resting].map((game) =>
    Array.from({ length: 500 }, () => wait(game)),
  );

  await vi.waitFor(() => expect(sent.mock.calls.length).toBeGreaterThan(1), { timeout: 30_000 });
  for (const [, [keys]] of sent.mock.calls) expect(keys).toHaveLength(1000);
  expect(pool().totalCount - pool().idleCount).toBeLessThanOrEqual(1);

  // As another instance would, which wakes nobody here.
  await db().game.update({ where: { id: changing.id }, data: { revision: { increment: 1 } } });
  expect(new Set(await Promise.all(woken))).toEqual(new Set(["changed"]));
  leaving.abort();
  expect(new Set(await Promise.all(kept))).toEqual(new Set(["refused"]));
});
