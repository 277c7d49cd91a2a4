import { beforeAll, beforeEach, expect, inject, test } from "vitest";
import { newGame, ok, sendTurn } from "../kit/api";
import {
  challenge,
  CHANCE,
  LONG_GAME,
  negotiate,
  newPlayers,
  passTurns,
  resign,
  STAGED,
} from "../kit/games";
import { END_TURN } from "../kit/play/boards";
import { boardAfterTip } from "../kit/play/tip-interpreter";

let one, two, game, path;

beforeAll(async () => {
  [one, two] = await newPlayers(inject("siteUrl"), 2);
});
beforeEach(async () => {
  game = await newGame(one, two, LONG_GAME);
  path = `games/${game.id}`;
});

const etagOf = async (player, at = path) => (await player.get(at)).headers.get("etag");
const poll = (player, etag, at = path) => player.get(at, { "If-None-Match": etag });

test("an unchanged game answers 304 with no body, also to a weakened or listed ETag", async () => {
  const etag = await etagOf(two);
  for (const offered of [etag, `W/${etag}`, `"other", ${etag}`]) {
    const answer = await poll(two, offered);
    expect([answer.status, answer.text, answer.headers.get("etag")]).toEqual([304, "", etag]);
  }
});

test("the ETag depends on the viewer, and is no key for a stranger", async () => {
  const etag = await etagOf(one);
  expect((await poll(two, etag)).body.you).toBe(1);
  expect((await one.get(path, { "If-None-Match": etag, Authorization: "Bearer x" })).status).toBe(
    401,
  );
});

test("no shared cache may keep a game", async () => {
  expect((await one.get(path)).headers.get("cache-control")).toMatch(/no-store|private/);
});

test("a turn and a result change both the ETag and the version", async () => {
  for (const change of [() => passTurns([one, two], game, 1), () => resign(one, game)]) {
    const before = await two.get(path);
    await change();
    expect((await poll(two, before.headers.get("etag"))).body.version).toBeGreaterThan(
      before.body.version,
    );
  }
});

test("offers change the ETag and leave the version alone", async () => {
  const expectNews = async (change) => {
    const before = await two.get(path);
    const result = await ok(change());
    const answer = await poll(two, before.headers.get("etag"));
    expect([answer.status, answer.body?.version]).toEqual([200, before.body.version]);
    return result;
  };
  await expectNews(() => negotiate(one, game, "offer"));
  await expectNews(() => negotiate(one, game, "withdraw"));
  await resign(one, game);
  const offer = await expectNews(() => one.post(`${path}/rematch`));
  await expectNews(() => one.post(`challenges/${offer.id}/cancel`));
  await expectNews(() => one.post(`${path}/rematch`));
  await expectNews(() => two.post(`${path}/rematch`));
});

test("since adds the later actions, whose tips lead from the old board to the new", async () => {
  const { game: second } = await ok(sendTurn(one, game, [STAGED, CHANCE, END_TURN]));
  await ok(sendTurn(two, second, [{ type: "rotate-cw" }, END_TURN]));
  const { events, state, version } = await ok(two.get(`${path}?since=${game.version}`));

  expect(events.map(({ seat, action }) => `${seat} ${action.type}`)).toEqual([
    "0 control-own",
    "0 shuffle-board",
    "0 end-turn",
    "1 rotate-cw",
    "1 end-turn",
  ]);
  expect(events.flatMap(({ tips }) => tips).reduce(boardAfterTip, game.state.board)).toEqual(
    state.board,
  );
  expect(events.at(-1).version).toBe(version);
  for (const [index, event] of events.entries()) {
    expect((await ok(two.get(`${path}?since=${event.version}`))).events).toEqual(
      events.slice(index + 1),
    );
  }
});

test("since=0 starts with the first drop, and without since there are no events", async () => {
  const { events } = await ok(one.get(`${path}?since=0`));
  expect(events[0].tips).toContainEqual(expect.objectContaining({ type: "drop", id: 1 }));
  expect(game).not.toHaveProperty("events");
});

test("activity counts what waits for the caller, and answers 304 until that changes", async () => {
  const at = "me/activity";
  const before = await two.get(at);
  const etag = before.headers.get("etag");
  expect((await poll(two, etag, at)).status).toBe(304);

  await passTurns([one, two], game, 1);
  const moved = await poll(two, etag, at);
  expect(moved.body.yourTurn).toBe(before.body.yourTurn + 1);
  await ok(challenge(one, { opponents: [two.username] }));
  expect((await poll(two, moved.headers.get("etag"), at)).body.challenges).toBe(
    before.body.challenges + 1,
  );
});
