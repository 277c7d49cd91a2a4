import { expect, test } from "vitest";
import { sweep } from "@/lib/service/sweep";
import {
  at,
  begin,
  DAY,
  HOUR,
  instant,
  newCallers,
  read,
  STRICT,
  useServices,
} from "../kit/services";

useServices({ SWEEP_SECONDS: "86400" });

test.each([1, 12, 23])(
  "under a daily sweep, a three-day clock started at hour %i brings a warning and then expires",
  async (hour) => {
    await sweep(at(0));
    await begin(...(await newCallers(2)), STRICT, hour * HOUR);
    const reports = [];
    for (const day of [1, 2, 3, 4, 5]) reports.push(await sweep(at(day * DAY)));
    expect(reports.map(({ reminded }) => reminded)).toEqual([0, 0, 1, 0, 0]);
    expect(reports.map(({ forfeited }) => forfeited)).toEqual([0, 0, 0, 1, 0]);
  },
);

test("between daily sweeps, a read settles a deadline on time", async () => {
  const [one, two] = await newCallers(2);
  const game = await begin(one, two, STRICT, HOUR);
  for (const day of [1, 2, 3]) await sweep(at(day * DAY));
  expect((await read(two, game, 3 * DAY + HOUR - 1)).clock.deadline).toBe(instant(3 * DAY + HOUR));
  expect((await read(two, game, 3 * DAY + HOUR)).outcome.reason).toBe("timeout");
});
