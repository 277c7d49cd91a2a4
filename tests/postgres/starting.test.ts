import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { db } from "@/lib/platform/db/client";
import { offerRematch } from "@/lib/service/challenges/rematches";
import { NO_VACATIONS } from "@/lib/service/clocks/pauses";
import { resign } from "@/lib/service/play/endings";
import { startingTransaction } from "@/lib/service/play/openings";
import { startGame } from "@/lib/service/play/starting";
import { LONG_GAME } from "../kit/games";
import {
  at,
  collectAlerts,
  DAY,
  done,
  instant,
  newCallers,
  play,
  read,
  useServices,
} from "../kit/services";

useServices();

test("a game that starts without a challenge alerts its mover, keeps time, is rated and has a rematch", async () => {
  const [one, two] = await newCallers(2);
  const alerts = await collectAlerts(one);
  const pairing = {
    ...{ kind: "force-up", settings: { ...LONG_GAME, first: 0 } },
    ...{ turnSeconds: DAY / 1000, strict: true, rated: true },
    ...{ seed: randomBytes(32).toString("hex"), nonce: "" },
    places: [one, two].map(({ id }) => ({
      userId: id,
      computer: null,
      choice: {},
      user: NO_VACATIONS,
    })),
  };
  const start = { now: at(0), siteNow: at(0).getTime() };
  const id = await startingTransaction(one.id, (tx, open) => startGame(tx, open, pairing, start));

  const game = await read(one, { id }, 0);
  expect([await db().challenge.count(), await alerts("turn")]).toEqual([0, 1]);
  expect(game.clock.deadline).toBe(instant(DAY));
  await play(two, await play(one, game, 0), 0);
  const { players } = (await done(resign(two.proof, id, at(0)))).game;
  expect(players[0].rating.after).toBeGreaterThan(players[0].rating.before);
  await done(offerRematch(one, id, undefined, at(0)));
  expect((await done(offerRematch(two, id, undefined, at(0)))).game.id).not.toBe(id);
});
