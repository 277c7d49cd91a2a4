// PostgreSQL compiles a statement that it expects to be costly, anew each time. That takes hundreds of
// milliseconds, and a table that has never been analysed is enough to mislead it.
import pg from "pg";
import { expect, test, vi } from "vitest";
import { ACTIVITIES } from "@/lib/service/play/activity";
import { CREDENTIALS, GAMES, VACATIONS } from "@/lib/service/store/watches";
import { sweep } from "@/lib/service/sweep";
import { query } from "../kit/database";
import { at, DAY, newCallers, RATED, read, underWay, useServices } from "../kit/services";

const DEFAULT_JIT_ABOVE_COST = 100_000;

const database = useServices({ HEARTBEAT: "on" });

test("no statement of a game, a heartbeat, an outage, a sweep or a watch looks costly enough to compile", async () => {
  const [one, two] = await newCallers(2);
  const sent = vi.spyOn(pg.Client.prototype, "query");
  await sweep(at(0));
  await read(one, await underWay(one, two, RATED), DAY);
  await sweep(at(2 * DAY));
  const many = Array(5000).fill(one.id);
  for (const watch of [GAMES, CREDENTIALS, VACATIONS, ACTIVITIES]) await watch.changed(many, many);
  const statements = sent.mock.calls.map(([first, values]) => ({
    text: first.text ?? first,
    values: first.values ?? values,
  }));
  sent.mockRestore();

  const planned = statements.filter(({ text }) => /^\s*(SELECT|WITH|UPDATE|INSERT)/.test(text));
  expect(planned.filter(({ text }) => text.includes('INSERT INTO "Outage"'))).not.toEqual([]);
  for (const { text, values } of planned) {
    const [row] = await query(database.url, `EXPLAIN (FORMAT JSON) ${text}`, values);
    expect(row["QUERY PLAN"][0].Plan["Total Cost"], text).toBeLessThan(DEFAULT_JIT_ABOVE_COST);
  }
});
