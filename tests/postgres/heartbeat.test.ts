import { expect, test } from "vitest";
import { markAlive } from "@/lib/service/clocks/outages";
import { at, begin, HOUR, instant, MINUTE } from "../kit/services";
import { newCallers, read, useServices } from "../kit/services";

useServices({ HEARTBEAT: "on" });

test("a site that is back for one request and no beat, and then gone again, credits both outages", async () => {
  const [one, two] = await newCallers(2);
  await markAlive(at(0));
  const game = await begin(one, two, { clock: { turnSeconds: 300, strict: true } });
  await read(one, game, MINUTE);
  expect((await read(one, game, HOUR)).clock.deadline).toBe(instant(HOUR + 5 * MINUTE));
});
