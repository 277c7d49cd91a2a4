import { expect, test } from "vitest";
import { db } from "@/lib/platform/db/client";
import { refusalToReach } from "@/lib/service/accounts/reach";
import { challengeEndpoints } from "@/lib/service/api/challenges";
import { acceptChallenge } from "@/lib/service/challenges/accepting";
import { createChallenge } from "@/lib/service/challenges/challenges";
import { offerRematch } from "@/lib/service/challenges/rematches";
import { reinstate, suspend } from "@/lib/service/ownership/suspension";
import { changeRelation } from "@/lib/service/people/relations";
import { postMessage } from "@/lib/service/play/chat";
import { resign } from "@/lib/service/play/endings";
import { at, begin, done, newCallers, useServices } from "../kit/services";

useServices();

const challenge = (player, opponents) =>
  createChallenge(
    player,
    challengeEndpoints.createChallenge.body.parse({ kind: "force-up", opponents }),
    at(1),
  );

test("a suspended player cannot be reached in any way until reinstated", async () => {
  const [ann, bob] = await newCallers(2);
  const { username } = bob;
  const game = await begin(ann, bob);
  await done(resign(ann.proof, game.id, at(0)));
  await suspend(bob, at(1));
  // As if it had been on its way while the suspension cancelled the others.
  const link = await done(challenge(bob, [null]));
  const ways = [
    () => challenge(ann, [username]),
    () => offerRematch(ann, game.id, undefined, at(1)),
    () => acceptChallenge(ann, link.id, {}, at(1)),
    () => changeRelation(ann, { username, action: "befriend" }, at(1)),
    () => postMessage(ann.proof, game.id, { text: "Hello" }, at(1)),
  ];
  for (const reach of ways)
    expect(await reach()).toEqual({ problem: "player-suspended", values: { username } });
  for (const action of ["block", "unblock"])
    await done(changeRelation(ann, { username, action }, at(1)));

  await reinstate(bob);
  link.id = (await done(challenge(bob, [null]))).id;
  for (const reach of ways) expect(await reach()).not.toHaveProperty("problem");
});

test("one suspended player does not silence a larger table", async () => {
  const [ann, bob, cat] = await newCallers(3);
  await suspend(bob, at(0));
  const table = [ann.id, bob.id, cat.id];
  expect(await refusalToReach(db(), ann.id, table, "any")).toBeNull();
  expect(await refusalToReach(db(), ann.id, table)).toHaveProperty("problem", "player-suspended");
});
